#include "ui/view/tool_box.h"

#include "engine/editing/atom_edits.h"
#include "engine/editing/charge_turns.h"
#include "engine/scene/charges.h"
#include "ui/document/field_units.h"
#include "ui/tools/add_tool.h"
#include "ui/tools/angle_tool.h"
#include "ui/tools/apparatus_tool.h"
#include "ui/tools/body_tool.h"
#include "ui/tools/erase_tool.h"
#include "ui/tools/fill_tool.h"
#include "ui/tools/hand_tool.h"
#include "ui/tools/item_tool.h"
#include "ui/tools/link_tool.h"
#include "ui/tools/select_tool.h"
#include "ui/tools/spray_tool.h"
#include "ui/tools/tool_options.h"
#include "ui/tools/velocity_tool.h"
#include "ui/widgets/controls.h"

namespace atomarium {

ToolBox::ToolBox(SceneView& view, QWidget* parent)
    : QWidget(parent), view_(view), add_(new AddTool(view.context())),
      fill_(new FillTool(view.context())), name_(headingLabel({})),
      snapControls_(makeSnapControls()) {
    ToolContext& context = view.context();
    placing_ = {add_,
                new SprayTool(context),
                fill_,
                new BodyTool(context),
                new ItemTool(context),
                new ApparatusTool(context)};
    tools_ =
        QList<Tool*>{new SelectTool(context)} + placing_ +
        QList<Tool*>{new LinkTool(context),   new AngleTool(context),    new EraseTool(context),
                     new RotateTool(context), new VelocityTool(context), new HandTool(context)};
    for (Tool* tool : std::as_const(tools_)) {
        tool->setParent(this);
        auto* page = new QWidget;
        auto* bar = new QHBoxLayout(page);
        bar->setContentsMargins(0, 0, 0, 0);
        tool->addOptions(bar);
        bar->addStretch();
        options_->addWidget(page);
        connect(tool, &Tool::changed, this, &ToolBox::showHint);
    }
    name_->setContentsMargins(0, 0, 6, 0);
    options_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 1, 2, 1);
    row->addWidget(name_);
    row->addWidget(options_, 1);
    row->addWidget(snapControls_);

    connect(fill_, &FillTool::stampReplaced, this, &ToolBox::stampPutDown);
    Document& document = context.document;
    connect(&document, &Document::selectionChanged, this, &ToolBox::showHint);
    connect(&document, &Document::currentSpeciesChanged, this, &ToolBox::showHint);
    connect(&document, &Document::sceneReplaced, this, [this, &document] {
        putDownStamp();
        use(document.state().size() == 0 && document.setup().emitters.empty() ? add_
                                                                              : tools_.first());
    });
    use(tools_.first());
}

QList<QAction*> ToolBox::addCommands(QMenu* menu) {
    auto* group = new QActionGroup(this);
    for (Tool* tool : std::as_const(tools_)) {
        const Tool::Description about = tool->description();
        QAction* action =
            addCommand(menu, {about.id, about.name, {about.key}, about.icon}, [this, tool] {
                // A stamp that has been picked goes along to the fill.
                if (tool != fill_) {
                    putDownStamp();
                }
                use(tool);
                if (placing_.contains(tool)) {
                    emit placingChosen();
                }
            });
        action->setCheckable(true);
        action->setChecked(tool == view_.tool());
        actions_.append(group->addAction(action));
    }
    menu->addSeparator();
    QAction* next =
        addCommand(menu,
                   {"next-charge",
                    tr("Next Charge"),
                    {Qt::Key_K},
                    {},
                    tr("Turns the atom to be placed, or else the selected ones, by one charge.")},
                   [this] { turnToNextCharge(); });
    const Document& document = view_.context().document;
    connect(&document, &Document::setupChanged, next,
            [next, &document] { next->setEnabled(hasCharges(document.setup())); });
    return actions_;
}

void ToolBox::turnToNextCharge() {
    Document& document = view_.context().document;
    if (view_.tool() == add_) {
        add_->turnToNextCharge();
    } else if (const AtomIds atoms = document.selection(); !atoms.empty()) {
        document.edit(tr("Rotate %Ln atom(s)", nullptr, static_cast<int>(atoms.size())),
                      [atoms](Edit& edit) {
                          editAtoms(edit.scene.state, atoms, [&](Atom& atom) {
                              atom.angle = angleAfterCharges(edit.scene.setup, atom, 1);
                          });
                      });
    }
}

void ToolBox::useSelectTool() {
    putDownStamp();
    use(tools_.first());
}

void ToolBox::placeSpecies() {
    putDownStamp();
    use(placing_.contains(view_.tool()) ? view_.tool() : add_);
}

void ToolBox::placeStamp(const Stamp& stamp) {
    add_->setStamp(stamp);
    fill_->setStamp(stamp);
    use(view_.tool() == fill_ ? static_cast<Tool*>(fill_) : add_);
}

QWidget* ToolBox::makeSnapControls() {
    auto* controls = new QWidget;
    auto* bar = new QHBoxLayout(controls);
    bar->setContentsMargins(0, 0, 0, 0);
    bar->addWidget(new QLabel(tr("Snap")));
    QComboBox* mode =
        addChoice(bar, "snap", tr("What atoms snap to. Hold Alt to place freely."),
                  {tr("Off"), tr("To atoms"), tr("Square grid"), tr("Hexagonal grid")});
    NumberField* spacing = addNumber(bar, "grid-spacing", {}, 1e-6);
    spacing->setAccessibleName(tr("Grid spacing"));
    spacing->setToolTip(
        tr("Grid spacing. Left empty, it is the distance at which the current species rests."));
    mode->setCurrentIndex(static_cast<int>(Snap::Contact));

    const Document& document = view_.context().document;
    followUnits(spacing, document, Dimension::Length);
    const auto apply = [this, mode, spacing, &document] {
        const double rest =
            document.setup().restDistance(document.currentSpecies(), document.currentSpecies());
        const auto chosen = static_cast<Snap>(mode->currentIndex());
        view_.context().snap = {chosen, spacing->value().value_or(rest)};
        spacing->setStandIn(rest);
        spacing->setHidden(chosen != Snap::SquareGrid && chosen != Snap::HexagonalGrid);
        view_.update();
    };
    const auto forgetSpacing = [spacing, apply] {
        spacing->setValue({});
        apply();
    };
    connect(mode, &QComboBox::currentIndexChanged, this, apply);
    connect(spacing, &NumberField::typed, this, apply);
    connect(spacing, &NumberField::stepped, this, apply);
    connect(spacing, &NumberField::cleared, this, forgetSpacing);
    connect(&document, &Document::setupChanged, this, apply);
    connect(&document, &Document::currentSpeciesChanged, this, apply);
    connect(&document, &Document::sceneReplaced, this, forgetSpacing);
    apply();
    return controls;
}

void ToolBox::use(Tool* tool) {
    const auto index = static_cast<int>(tools_.indexOf(tool));
    view_.setTool(tool);
    name_->setText(tool->description().name);
    options_->setCurrentIndex(index);
    snapControls_->setVisible(tool->snaps());
    if (!actions_.isEmpty()) {
        actions_[index]->setChecked(true);
    }
    showHint();
}

void ToolBox::putDownStamp() {
    add_->setStamp({});
    fill_->setStamp({});
    emit stampPutDown();
}

void ToolBox::showHint() {
    if (view_.tool()) {
        emit hintChanged(view_.tool()->hint());
    }
}

} // namespace atomarium
