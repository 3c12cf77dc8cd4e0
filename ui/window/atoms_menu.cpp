#include "ui/window/atoms_menu.h"

#include "engine/editing/angle_edits.h"
#include "engine/editing/apparatus_edits.h"
#include "engine/editing/atom_edits.h"
#include "engine/editing/bracing.h"
#include "engine/editing/heating.h"
#include "engine/editing/item_edits.h"
#include "engine/editing/link_edits.h"
#include "engine/editing/motion_edits.h"
#include "ui/widgets/number_field.h"

namespace atomarium {
namespace {

/// Each press of Heat or Cool changes the temperature by this factor.
constexpr double heatFactor = 1.5;

} // namespace

AtomsMenu::AtomsMenu(Document& document, QWidget* parent)
    : SelectionMenu(tr("&Atoms"), document, parent), nudging_(document) {
    addTurning();
    addAligning();
    addSeparator();
    addMotion();
    addSeparator();
    addLinking();
    addShaping();
    addSeparator();
    add(this, Needs::Selection,
        {"keep-stamp",
         tr("Keep as &Stamp…"),
         {Qt::CTRL | Qt::Key_T},
         "stamp",
         tr("Puts the selection in the palette, to place again.")},
        [this, &document] { emit stampWanted(document.selection()); });
    connect(&document, &Document::selectionChanged, this, [this] { nudging_.finish(); });
}

void AtomsMenu::nudge(Vec2 offset) {
    nudged_ = nudging_.prolong() ? offset : nudged_ + offset;
    if (const auto item = document().selectedItem()) {
        nudging_.update({}, [item = *item, total = nudged_](Edit& edit) {
            edit.label = tr("Nudge %1").arg(qt(item.in(edit.scene.setup).text("name")));
            shiftItem(edit.scene, item, total);
            makeRoomFor(edit.scene, item);
        });
        return;
    }
    const AtomIds atoms = document().selection();
    nudging_.update(tr("Nudge %Ln atom(s)", nullptr, static_cast<int>(atoms.size())),
                    [atoms, total = nudged_](Edit& edit) { moveAtoms(edit.scene, atoms, total); });
}

void AtomsMenu::addTurning() {
    add(this, Needs::Selection, {"rotate-left", tr("Rotate 15° &Left"), {Qt::Key_BracketLeft}},
        [this] { rotate(15); });
    add(this, Needs::Selection, {"rotate-right", tr("Rotate 15° &Right"), {Qt::Key_BracketRight}},
        [this] { rotate(-15); });
    add(this, Needs::Selection,
        {"rotate-by", tr("Rotate by &Angle…"), {Qt::CTRL | Qt::Key_R}, "rotate"},
        [this] { askForAngle(); });
    const Label label = [](int n) { return tr("Mirror %Ln atom(s)", nullptr, n); };
    addEdit(this, Needs::Selection,
            {"mirror-x", tr("&Mirror Left to Right"), {Qt::Key_X}, "mirror-x"}, label,
            [](Scene& scene, const AtomIds& atoms) { mirrorAtoms(scene, atoms, fullTurn / 4); });
    addEdit(this, Needs::Selection,
            {"mirror-y", tr("Mirror &Top to Bottom"), {Qt::Key_Y}, "mirror-y"}, label,
            [](Scene& scene, const AtomIds& atoms) { mirrorAtoms(scene, atoms, 0); });
}

void AtomsMenu::addAligning() {
    QMenu* menu = addMenu(tr("Ali&gn"));
    const auto addOne = [&](const char* id, const QString& text, Axis axis, Alignment alignment) {
        addEdit(
            menu, Needs::Selection, {id, text},
            [](int n) { return tr("Align %Ln atom(s)", nullptr, n); },
            [=](Scene& scene, const AtomIds& atoms) {
                alignAtoms(scene.state, atoms, axis, alignment);
            });
    };
    addOne("align-left", tr("Align &Left"), Axis::X, Alignment::Low);
    addOne("align-column", tr("Align in a &Column"), Axis::X, Alignment::Middle);
    addOne("align-right", tr("Align &Right"), Axis::X, Alignment::High);
    menu->addSeparator();
    addOne("align-top", tr("Align &Top"), Axis::Y, Alignment::High);
    addOne("align-row", tr("Align in a Ro&w"), Axis::Y, Alignment::Middle);
    addOne("align-bottom", tr("Align &Bottom"), Axis::Y, Alignment::Low);
    menu->addSeparator();
    addOne("space-across", tr("Space Evenly &Across"), Axis::X, Alignment::Even);
    addOne("space-up", tr("Space Evenly &Upward"), Axis::Y, Alignment::Even);
}

void AtomsMenu::addMotion() {
    add(this, Needs::Selection,
        {"pin",
         tr("&Pin or Unpin"),
         {Qt::Key_P},
         "pin",
         tr("A pinned atom acts on others and does not move.")},
        [this] {
            const State& state = document().state();
            const bool pin = std::ranges::any_of(state.indicesOf(document().selection()),
                                                 [&](size_t i) { return state.pinned[i] == 0; });
            editSelection(
                [pin](int n) {
                    return pin ? tr("Pin %Ln atom(s)", nullptr, n)
                               : tr("Unpin %Ln atom(s)", nullptr, n);
                },
                [pin](Scene& scene, const AtomIds& atoms) {
                    editAtoms(scene.state, atoms, [&](Atom& atom) { atom.pinned = pin; });
                });
        });
    const auto scaling = [](double factor) {
        return [factor](Scene& scene, const AtomIds& atoms) {
            scaleMotion(scene.state, atoms, factor);
        };
    };
    add(this, Needs::Atoms,
        {"heat",
         tr("&Heat"),
         {Qt::Key_PageUp},
         {},
         tr("Makes the selection, or everything, half as hot again, and turns its thermostat up.")},
        [this] { changeTemperature(heatFactor); });
    add(this, Needs::Atoms,
        {"cool",
         tr("&Cool"),
         {Qt::Key_PageDown},
         {},
         tr("Takes a third off the temperature of the selection, or of everything, and turns its "
            "thermostat down.")},
        [this] { changeTemperature(1 / heatFactor); });
    addEdit(
        this, Needs::Atoms,
        {"freeze",
         tr("&Freeze"),
         {Qt::Key_Z},
         {},
         tr("Stops the selection, or everything. Forces will move it again.")},
        [](int n) { return tr("Freeze %Ln atom(s)", nullptr, n); }, scaling(0));
    addEdit(
        this, Needs::Atoms,
        {"reverse",
         tr("Re&verse Time"),
         {},
         {},
         tr("Turns round the velocities of the selection, or of everything.")},
        [](int n) { return tr("Reverse %Ln atom(s)", nullptr, n); }, scaling(-1));
    addEdit(
        this, Needs::Atoms,
        {"relax",
         tr("Rela&x"),
         {Qt::Key_Q},
         {},
         tr("Lets the selection, or everything, settle into place without heat.")},
        [](int n) { return tr("Relax %Ln atom(s)", nullptr, n); }, relaxAtoms);
}

void AtomsMenu::addLinking() {
    const auto addKind = [this](const CommandSpec& spec, LinkKind kind) {
        addEdit(
            this, Needs::Selection, spec, [](int n) { return tr("Link %Ln atom(s)", nullptr, n); },
            [kind](Scene& scene, const AtomIds& atoms) {
                linkNeighbours(scene, atoms, usualLink(scene.setup, kind));
            });
    };
    const QString help = tr("Links each selected atom to its nearest neighbours in the selection.");
    addKind({"link-rods", tr("Link &Neighbours with Rods"), {Qt::CTRL | Qt::Key_L}, "link", help},
            LinkKind::Rod);
    addKind({"link-springs",
             tr("Link Neighbours &with Springs"),
             {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
             {},
             help},
            LinkKind::Spring);
    addEdit(
        this, Needs::Selection,
        {"unlink",
         tr("&Unlink"),
         {Qt::Key_U},
         {},
         tr("Removes the links between the selected atoms.")},
        [](int n) { return tr("Unlink %Ln atom(s)", nullptr, n); },
        [](Scene& scene, const AtomIds& atoms) {
            removeLinks(scene.state, linksAmong(scene.state, atoms));
        });
}

void AtomsMenu::addShaping() {
    addEdit(
        this, Needs::Selection,
        {"hold-angles",
         tr("Hold Angl&es"),
         {Qt::CTRL | Qt::Key_J},
         "angle",
         tr("Makes an angle, at its present size, wherever two links of the selection meet.")},
        [](int n) { return tr("Hold the angles of %Ln atom(s)", nullptr, n); }, holdAngles);
    addEdit(
        this, Needs::Selection,
        {"remove-angles",
         tr("Rem&ove Angles"),
         {},
         {},
         tr("Removes the angles between the selected atoms.")},
        [](int n) { return tr("Remove the angles of %Ln atom(s)", nullptr, n); },
        [](Scene& scene, const AtomIds& atoms) {
            removeAngles(scene.state, anglesAmong(scene.state, atoms));
        });
    addEdit(
        this, Needs::Selection,
        {"make-rigid",
         tr("Make Rig&id"),
         {},
         {},
         tr("Braces the selection with rods, so that it moves as one body.")},
        [](int n) { return tr("Make %Ln atom(s) rigid", nullptr, n); }, makeRigid);
}

void AtomsMenu::changeTemperature(double factor) {
    document().edit({}, [factor, selection = document().selection()](Edit& edit) {
        // With the atoms that have been born since the frame on show.
        const AtomIds atoms = selection.empty() ? edit.scene.state.id : selection;
        const auto n = static_cast<int>(atoms.size());
        edit.label =
            factor > 1 ? tr("Heat %Ln atom(s)", nullptr, n) : tr("Cool %Ln atom(s)", nullptr, n);
        edit.remark = qt(scaleTemperature(edit.scene, atoms, factor));
    });
}

void AtomsMenu::rotate(double degrees) {
    editSelection([](int n) { return tr("Rotate %Ln atom(s)", nullptr, n); },
                  [degrees](Scene& scene, const AtomIds& atoms) {
                      rotateAtoms(scene, atoms, centreOf(scene, atoms), degrees * fullTurn / 360);
                  });
}

void AtomsMenu::askForAngle() {
    askForNumber(parentWidget(), tr("Rotate by Angle"), tr("&Degrees, anticlockwise"), 90,
                 /*whole=*/false, [this](double degrees) { rotate(std::fmod(degrees, 360)); });
}

} // namespace atomarium
