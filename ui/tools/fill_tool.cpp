#include "ui/tools/fill_tool.h"

#include "engine/editing/fill.h"
#include "engine/editing/fill_mask.h"
#include "engine/editing/stamp_fill.h"
#include "engine/scene/box.h"
#include "ui/document/field_units.h"
#include "ui/tools/tool_options.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"

#include <QFileInfo>
#include <QFontDialog>
#include <QImageReader>

#include <numeric>

namespace atomarium {
namespace {

/// A larger fill is made only when the drag ends.
constexpr double mostPreviewedAtoms = 30000;

QComboBox* addFillChoice(QBoxLayout* bar, const char* id, const char* key) {
    const Settings defaults(fillParameters());
    const Parameter& parameter = defaults.parameter(key);
    QComboBox* box = addChoice(bar, id, qt(parameter.label), {});
    for (const Choice& choice : parameter.choices) {
        box->addItem(qt(choice.label), qt(choice.key));
    }
    box->setCurrentIndex(box->findData(qt(defaults.text(key))));
    return box;
}

std::string chosenKey(const QComboBox* box) {
    return box->currentData().toString().toStdString();
}

} // namespace

Tool::Description FillTool::description() const {
    return {"fill-tool", tr("Fill"), Qt::Key_B, "fill"};
}

QString FillTool::hint() const {
    if (chosenKey(shape_) == "text") {
        return tr("Type a word above, then drag the rectangle that it should fit.");
    }
    if (chosenKey(shape_) == "picture") {
        return tr(
            "Choose a picture above, then drag its rectangle. Each atom gets the species that "
            "is nearest in colour.");
    }
    if (stamp_) {
        return tr("Drag a region to fill it with copies of the stamp, each at a random turn.");
    }
    return chosenKey(shape_) == "rectangle"
               ? tr("Drag from corner to corner, or around the whole box. An empty box that wraps "
                    "around is sized to fit the lattice.")
               : tr("Drag from the centre outward. Places that are taken stay as they are.");
}

void FillTool::addOptions(QBoxLayout* bar) {
    shape_ = addFillChoice(bar, "fill-shape", "shape");
    addTextAndPicture(bar);
    hole_ = addNumber(bar, "fill-hole", {}, 0);
    describeControl(hole_, tr("The ring's hole, as a share of its radius"));
    hole_->setValue(0.6);
    arrangement_ = addFillChoice(bar, "fill-arrangement", "arrangement");
    measure_ = addChoice(bar, "fill-measure", tr("Fill by spacing or by count"),
                         {tr("Spacing"), tr("Count")});
    spacing_ = addNumber(bar, "fill-spacing", {}, 1e-6);
    spacing_->setAccessibleName(tr("Spacing"));
    spacing_->setToolTip(tr("Left empty, it is the distance at which the atoms rest."));
    spacing_->setPlaceholderText(tr("auto"));
    connect(spacing_, &NumberField::cleared, this, [this] { spacing_->setValue({}); });
    count_ = addNumber(bar, "fill-count", {}, 1);
    describeControl(count_, tr("Count"));
    count_->setStep(1);
    count_->setValue(100);

    mixButton_ = new QToolButton;
    mixButton_->setObjectName("fill-mix");
    describeControl(mixButton_, tr("The species to mix, or the stamp to fill with"));
    mixButton_->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(mixButton_);
    mixButton_->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listSpecies(menu); });
    bar->addWidget(mixButton_);
    temperature_ = addNumber(bar, "fill-temperature", tr("Temperature"), 0);
    temperature_->setValue(0);
    followUnits(temperature_, document(), Dimension::Temperature);
    followUnits(spacing_, document(), Dimension::Length);

    connect(shape_, &QComboBox::currentIndexChanged, this, &FillTool::showOptions);
    connect(measure_, &QComboBox::currentIndexChanged, this, &FillTool::showOptions);
    connect(&document(), &Document::setupChanged, this, &FillTool::showOptions);
    connect(&document(), &Document::sceneReplaced, this, [this] {
        mix_.clear();
        spacing_->setValue({});
        showOptions();
    });
    showOptions();
}

void FillTool::addTextAndPicture(QBoxLayout* bar) {
    text_ = new QLineEdit(tr("Hello"));
    text_->setObjectName("fill-text");
    text_->setMinimumWidth(100);
    text_->setMaximumWidth(160);
    describeControl(text_, tr("The word to fill"));
    QAction* font = text_->addAction(themedIcon("more"), QLineEdit::TrailingPosition);
    font->setText(tr("Choose the font"));
    connect(font, &QAction::triggered, this, [this] {
        auto* dialog = new QFontDialog(QFont(font_), text_->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFontDialog::fontSelected, this,
                [this](const QFont& chosen) { font_ = chosen.family(); });
        dialog->open();
    });
    bar->addWidget(text_);

    pictureButton_ = new QToolButton;
    pictureButton_->setObjectName("fill-picture");
    describeControl(pictureButton_, tr("The picture to fill"));
    connect(pictureButton_, &QToolButton::clicked, this, [this] {
        const QString patterns = "*." + QImageReader::supportedImageFormats().join(" *.");
        askForOpenPath(pictureButton_->window(), tr("Fill with a Picture"),
                       {tr("Pictures (%1)").arg(patterns)},
                       [this](const QString& path) { setPicture(path); });
    });
    bar->addWidget(pictureButton_);
}

void FillTool::setPicture(const QString& path) {
    picture_ = path;
    showOptions();
}

bool FillTool::hasCorners() const {
    return chosenKey(shape_) != "disc" && chosenKey(shape_) != "ring";
}

void FillTool::paint(QPainter& painter, const Inks& inks) {
    const auto region = isDragging() ? dragged() : std::nullopt;
    if (!region) {
        return;
    }
    painter.setPen(QPen(inks.accent, 1));
    painter.setBrush(Qt::NoBrush);
    const QPointF start = viewport().toScreen(pressedAt().world);
    if (hasCorners()) {
        painter.drawRect(QRectF(start, pointer().screen));
        return;
    }
    for (const char* key : {"radius", "inner_radius"}) {
        const double radius = region->number(key) * viewport().scale();
        painter.drawEllipse(start, radius, radius);
    }
}

void FillTool::setStamp(std::optional<Stamp> stamp) {
    stamp_ = std::move(stamp);
    showOptions();
}

void FillTool::press() {
    box_.emplace(document().setup().box);
}

void FillTool::drag() {
    fill(false);
}

void FillTool::release() {
    if (isDragging()) {
        fill(true);
    }
}

std::optional<Settings> FillTool::dragged() const {
    Settings fill(fillParameters());
    const Range sizes = fill.parameter("width").valid;
    const Vec2 way = pointer().world - pressedAt().world;
    const bool rectangle = hasCorners();
    Bounds corners;
    for (const Vec2 corner : {pressedAt().world, pointer().world}) {
        corners.include(box_->open() ? corner : box_->withinWalls(corner));
    }
    const Vec2 size = rectangle ? corners.size() : Vec2{1, 1} * length(way);
    const Vec2 centre = rectangle ? corners.centre() : pressedAt().world;
    if (!sizes.contains(size.x) || !sizes.contains(size.y) || length(centre) > sizes.high) {
        return std::nullopt;
    }
    fill.set("shape", chosenKey(shape_));
    fill.set("arrangement", chosenKey(arrangement_));
    fill.set("x", centre.x);
    fill.set("y", centre.y);
    fill.set("width", size.x);
    fill.set("height", size.y);
    fill.set("radius", size.x);
    fill.set("inner_radius", chosenKey(shape_) == "ring"
                                 ? size.x * std::min(0.99, hole_->value().value_or(0))
                                 : 0.0);
    fill.set("species", mix());
    fill.set("text", text_->text().trimmed().toStdString());
    fill.set("font", font_.toStdString());
    fill.set("picture", localPath(picture_));
    return hasMask(fill) && fill.text(chosenKey(shape_)).empty() ? std::nullopt
                                                                 : std::optional(fill);
}

Numbers FillTool::mix() const {
    if (mix_.empty() && chosenKey(shape_) == "picture") {
        Numbers all(document().setup().species.size());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    return mix_.empty() ? Numbers{static_cast<double>(document().currentSpecies())}
                        : Numbers(mix_.begin(), mix_.end());
}

void FillTool::fill(bool finished) {
    const std::optional<Settings> region = dragged();
    if (!region) {
        return;
    }
    const bool counted = measure_->currentIndex() == 1;
    const double spacing = (counted ? std::nullopt : spacing_->value())
                               .value_or(stamp_ ? stampSpacing(document().setup(), *stamp_)
                                                : fillSpacing(document().setup(), mix()));
    const double count = std::round(count_->value().value_or(1));
    const double expected =
        counted ? count
                : 4 * region->number("width") * region->number("height") / (spacing * spacing);
    if (!finished && expected * (stamp_ ? 10.0 * static_cast<double>(stamp_->atoms.size()) : 1) >
                         mostPreviewedAtoms) {
        gesture().update({}, [](Edit&) {});
        return;
    }
    gesture().update({}, [=, stamp = stamp_,
                          temperature = temperature_->value().value_or(0)](Edit& edit) {
        Settings fill = *region;
        fill.set("temperature", temperature);
        fill.set("count", counted ? Value(count) : Value());
        // Atoms thrown on top of each other would blow up the run.
        if (!counted || fill.text("arrangement") == "random") {
            fill.set("spacing", spacing);
        }
        if (stamp) {
            const size_t copies =
                fillWithStamp(edit.scene, fill, *stamp).size() / stamp->atoms.size();
            edit.label = tr("Fill with %Ln stamp(s)", nullptr, static_cast<int>(copies));
            return;
        }
        const Box box(edit.scene.setup.box);
        const bool whole = !box.open() && fill.text("shape") == "rectangle" &&
                           fill.number("width") == box.width && fill.number("height") == box.height;
        const size_t added =
            (whole ? fillBox(edit.scene, fill) : applyFill(edit.scene, fill)).size();
        edit.label = tr("Fill with %Ln atom(s)", nullptr, static_cast<int>(added));
    });
}

void FillTool::listSpecies(QMenu* menu) {
    menu->clear();
    const auto useStamp = [this](const std::optional<Stamp>& stamp) {
        setStamp(stamp);
        emit stampReplaced();
    };
    const std::vector<Settings>& species = document().setup().species;
    menu->addAction(tr("The Palette's Current Species"), this, [this, useStamp] {
        mix_.clear();
        useStamp({});
    });
    menu->addAction(tr("All Species"), this, [this, useStamp, count = species.size()] {
        for (size_t i = 0; i < count; ++i) {
            mix_.insert(i);
        }
        useStamp({});
    });
    menu->addSeparator();
    for (size_t i = 0; i < species.size(); ++i) {
        QAction* action =
            menu->addAction(plainMenuText(qt(species[i].text("name"))), this, [this, useStamp, i] {
                if (mix_.erase(i) == 0) {
                    mix_.insert(i);
                }
                useStamp({});
            });
        action->setCheckable(true);
        action->setChecked(!stamp_ && mix_.contains(i));
    }
    menu->addSeparator();
    for (const Stamp& stamp : document().setup().stamps) {
        QAction* action = menu->addAction(plainMenuText(tr("Stamp: %1").arg(qt(stamp.name))), this,
                                          [useStamp, stamp] { useStamp(stamp); });
        action->setCheckable(true);
        action->setChecked(stamp_ == stamp);
    }
}

void FillTool::showOptions() {
    mix_.erase(mix_.lower_bound(document().setup().species.size()), mix_.end());
    const bool isPicture = chosenKey(shape_) == "picture";
    mixButton_->setText(mix_.empty() && !isPicture
                            ? tr("Current species")
                            : tr("%Ln species", nullptr, static_cast<int>(mix().size())));
    if (stamp_) {
        const QString name =
            mixButton_->fontMetrics().elidedText(qt(stamp_->name), Qt::ElideRight, 100);
        mixButton_->setText(plainMenuText(tr("Stamp: %1").arg(name)));
    }
    text_->setHidden(chosenKey(shape_) != "text");
    pictureButton_->setHidden(!isPicture);
    pictureButton_->setText(picture_.isEmpty()
                                ? tr("Choose…")
                                : plainMenuText(pictureButton_->fontMetrics().elidedText(
                                      QFileInfo(picture_).fileName(), Qt::ElideMiddle, 100)));
    hole_->setHidden(chosenKey(shape_) != "ring");
    spacing_->setHidden(measure_->currentIndex() != 0);
    count_->setHidden(measure_->currentIndex() != 1);
    emit changed();
}

} // namespace atomarium
