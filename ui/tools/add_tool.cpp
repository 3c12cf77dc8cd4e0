#include "ui/tools/add_tool.h"

#include "engine/editing/charge_turns.h"
#include "engine/editing/creatures.h"
#include "engine/editing/species_transfer.h"
#include "engine/editing/stamps.h"
#include "engine/scene/headings.h"
#include "ui/render/atom_painter.h"
#include "ui/tools/tool_options.h"
#include "ui/widgets/controls.h"

namespace atomarium {
namespace {

constexpr size_t mostGhostAtoms = 400;

void paintGhost(QPainter& painter, const Viewport& viewport, const AtomLook& look, const Atom& atom,
                std::optional<QColor> warning) {
    const QPointF centre = viewport.toScreen(atom.position);
    const double radius = std::max(1.5, look.radius * viewport.scale());
    painter.setOpacity(warning ? 0.3 : 0.65);
    paintAtom(painter, look, centre, radius, atom.angle);
    painter.setOpacity(1);
    if (warning) {
        painter.setPen(QPen(*warning, 2));
        painter.setBrush(withAlpha(*warning, 0.25));
        painter.drawEllipse(centre, radius, radius);
        painter.drawLine(centre - QPointF(0.7, 0.7) * radius, centre + QPointF(0.7, 0.7) * radius);
    }
}

} // namespace

Tool::Description AddTool::description() const {
    return {"add-tool", tr("Add Atoms"), Qt::Key_A, "add-atom"};
}

QString AddTool::hint() const {
    if (isOverView() && !isPressed() && isBlocked()) {
        return tr("No room here: it would overlap an atom or leave the box.");
    }
    if (stamp_) {
        return tr("Click to place %1, and drag to turn it.").arg(qt(stamp_->name));
    }
    const QString name = qt(document().setup().species[document().currentSpecies()].text("name"));
    if (hasCharges(document().setup())) {
        return tr("Click to place %1, drag to turn it. K: next charge. Alt: no snapping.")
            .arg(name);
    }
    return (hasAngles(document().setup())
                ? tr("Click to place %1, and drag to turn it. Alt: no snapping.")
                : tr("Click to place %1. Alt: no snapping."))
        .arg(name);
}

void AddTool::addOptions(QBoxLayout* bar) {
    auto* next = new QToolButton;
    next->setObjectName("next-charge-button");
    next->setText(tr("Next Charge"));
    next->setToolTip(tr("Lets another charge face the neighbour (K)"));
    connect(next, &QToolButton::clicked, this, &AddTool::turnToNextCharge);
    bar->addWidget(next);
    auto* label = new QLabel;
    bar->addWidget(label);
    QComboBox* bonding = addChoice(bar, "add-bonding", {}, {});
    bonding->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QLabel* advice = quietLabel(tr("Rings need locking bonds."));
    advice->setWordWrap(false);
    bar->addWidget(advice);
    connect(bonding, &QComboBox::activated, this, [this, bonding] {
        document().setParameter("law.bonding", bonding->currentData().toString().toStdString());
    });
    const auto follow = [=, this] {
        const Settings& rules = document().setup().rules;
        const bool bonds = rules.has("bonding");
        next->setVisible(hasCharges(document().setup()));
        label->setVisible(bonds);
        bonding->setVisible(bonds);
        advice->setVisible(bonds && rules.text("bonding") != "locking");
        if (!bonds) {
            return;
        }
        const Parameter& parameter = rules.parameter("bonding");
        label->setText(qt(parameter.label));
        describeControl(bonding, qt(parameter.label), qt(parameter.help));
        for (const Choice& choice :
             std::span(parameter.choices).subspan(static_cast<size_t>(bonding->count()))) {
            bonding->addItem(qt(choice.label), qt(choice.key));
        }
        bonding->setCurrentIndex(rules.choice<int>("bonding"));
    };
    connect(&document(), &Document::setupChanged, this, follow);
    connect(&document(), &Document::currentSpeciesChanged, this, [this] { chargesTurned_ = 0; });
    connect(&document(), &Document::sceneReplaced, this, [this] { chargesTurned_ = 0; });
    follow();
}

void AddTool::turnToNextCharge() {
    ++chargesTurned_;
    emit changed();
}

void AddTool::paint(QPainter& painter, const Inks& inks) {
    // What has just been placed would be crossed out, as if it were a mistake.
    if (!isOverView() || isPressed() || pointer().screen == pressedAt().screen) {
        return;
    }
    const Setup& setup = document().setup();
    const auto warning = isBlocked() ? std::optional(inks.repel) : std::nullopt;
    if (stamp_) {
        const std::vector<AtomLook> looks = looksOf(setup, stamp_->species, inks.dark);
        const size_t count = stamp_->atoms.size();
        for (size_t i = 0; i < count; i += 1 + count / mostGhostAtoms) {
            const Atom atom =
                stampedAtom(*stamp_, i, nearestGridPoint(pointer().world, snap()), angle_);
            paintGhost(painter, viewport(), looks[atom.species], atom, warning);
        }
        return;
    }
    const Placement placement = ghost();
    const AtomLook look(setup, setup.species[placement.atom.species], inks.dark);
    const Vec2 centre = placement.atom.position;
    painter.setPen(QPen(withAlpha(inks.attract, 0.6),
                        std::max(2.0, 0.4 * look.radius * viewport().scale()), Qt::SolidLine,
                        Qt::RoundCap));
    for (const Vec2 way : warning ? std::vector<Vec2>() : placement.bonds) {
        painter.drawLine(viewport().toScreen(centre), viewport().toScreen(centre + way));
    }
    paintGhost(painter, viewport(), look, placement.atom, warning);
}

void AddTool::setStamp(std::optional<Stamp> stamp) {
    stamp_ = std::move(stamp);
    angle_ = 0;
    emit changed();
}

void AddTool::press() {
    document().select({});
    place({});
}

void AddTool::drag() {
    // A slip of the hand while clicking must not undo what the snap has turned.
    constexpr double leastTurningDrag = 12;
    if (QLineF(pressedAt().screen, pointer().screen).length() > leastTurningDrag &&
        (stamp_ || hasAngles(document().setup()))) {
        angle_ = steppedAngle(angleOf(pointer().world - pressedAt().world), pointer());
        chargesTurned_ = 0;
        place(angle_);
    }
}

// The place is worked out again on the engine's scene, which may be ahead of the one on show.
void AddTool::place(std::optional<double> angle) {
    if (stamp_) {
        gesture().update(tr("Place %1").arg(qt(stamp_->name)),
                         [stamp = *stamp_, at = nearestGridPoint(pressedAt().world, snap()),
                          turn = angle_](Edit& edit) {
                             if (stampFits(edit.scene, stamp, at, turn)) {
                                 const bool isNew = !hasSpeciesOf(edit.scene.setup, stamp);
                                 placeStamp(edit.scene, stamp, at, turn);
                                 edit.remark =
                                     isNew ? qt(remarkOnRulesLeftBehind(edit.scene.setup, stamp))
                                           : QString();
                             }
                         });
        return;
    }
    const Atom wish{.species = static_cast<uint8_t>(document().currentSpecies()),
                    .position = pressedAt().world,
                    .angle = angle_};
    gesture().update({}, [wish, angle, snap = snap(), turned = chargesTurned_](Edit& edit) {
        Placement placement = placeAtom(edit.scene, wish, snap);
        placement.atom.angle =
            angle.value_or(angleAfterCharges(edit.scene.setup, placement.atom, turned));
        if (!placement.blocked) {
            edit.scene.state.append(std::array{placement.atom});
        }
        edit.label =
            tr("Add an atom of %1").arg(qt(edit.scene.setup.species[wish.species].text("name")));
    });
}

Placement AddTool::ghost() const {
    Placement placement = placeAtom(document().scene(),
                                    {.species = static_cast<uint8_t>(document().currentSpecies()),
                                     .position = pointer().world,
                                     .angle = angle_},
                                    snap());
    placement.atom.angle = angleAfterCharges(document().setup(), placement.atom, chargesTurned_);
    return placement;
}

bool AddTool::isBlocked() const {
    return stamp_ ? !stampFits(document().scene(), *stamp_,
                               nearestGridPoint(pointer().world, snap()), angle_)
                  : ghost().blocked;
}

} // namespace atomarium
