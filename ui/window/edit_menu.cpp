#include "ui/window/edit_menu.h"

#include "engine/editing/angle_edits.h"
#include "engine/editing/atom_edits.h"
#include "engine/editing/creatures.h"
#include "engine/editing/item_edits.h"
#include "engine/editing/link_edits.h"
#include "engine/editing/matrix_edits.h"
#include "engine/editing/stamps.h"
#include "engine/formats/opening.h"
#include "engine/formats/other_programs/mohr_matrix.h"
#include "engine/support/errors.h"
#include "ui/document/clipboard.h"
#include "ui/render/compose/item_shapes.h"
#include "ui/tools/apparatus_tool.h"

#include <QClipboard>
#include <QGuiApplication>

namespace atomarium {

namespace {

/// Null for text in no format, which pasting then refuses in its own words.
const Format* formatOfPasted(std::string_view bytes) {
    try {
        return &formatOf(bytes);
    } catch (const InputError&) {
        return nullptr;
    }
}

/// A recipe can join a swarm, as atoms from a table or another window can join any scene.
bool bringsItsOwnLaw(const Format& format, const Setup& setup) {
    if (&format == &swarmRecipeFormat()) {
        return !setup.law->hasRecipes;
    }
    return &format == &mohrMatrixFormat() || &format == &schroederFormat() ||
           &format == &shayTextFormat() || &format == &lammpsDataFormat() ||
           &format == &concordFormat();
}

} // namespace

EditMenu::EditMenu(Document& document, SceneDock& dock, QWidget* parent)
    : SelectionMenu(tr("&Edit"), document, parent), dock_(dock),
      undo_(addCommand(this, {"undo", tr("&Undo"), {Qt::CTRL | Qt::Key_Z}, "undo"},
                       [&document] { document.undo(); })),
      redo_(addCommand(
          this,
          {"redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo"},
          [&document] { document.redo(); })) {
    addSeparator();
    add(this, Needs::AnySelection, {"cut", tr("Cu&t"), {QKeySequence::Cut}}, [this] {
        copy();
        remove();
    });
    add(this, Needs::AnySelection, {"copy", tr("&Copy"), {QKeySequence::Copy}, "copy"},
        [this] { copy(); });
    addCommand(this,
               {"paste",
                tr("&Paste"),
                {QKeySequence::Paste},
                "paste",
                tr("Places the copied atoms at the pointer, or as near as there is room.")},
               [this] {
                   paste(sceneBytesOf(QGuiApplication::clipboard()->mimeData()),
                         pastePlace_.value_or(dock_.view().placeOfInterest()));
               });
    add(this, Needs::AnySelection, {"duplicate", tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}},
        [this] { duplicate(); });
    add(this, Needs::AnySelection,
        {"delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, "delete"},
        [this] { remove(); });
    addSeparator();
    add(this, Needs::Atoms,
        {"clear",
         tr("Clear &Scene"),
         {},
         {},
         tr("Deletes every atom, and keeps the species and the rules.")},
        [&document] {
            document.edit(tr("Clear scene"), [](Edit& edit) {
                deleteAtoms(edit.scene, AtomIds(edit.scene.state.id));
            });
        });

    connect(&dock.view(), &SceneView::atomsDropped, this, &EditMenu::paste);
    connect(&document, &Document::frameChanged, this, &EditMenu::nameHistoryCommands);
    connect(&document, &Document::commandSent, this, &EditMenu::nameHistoryCommands);
    nameHistoryCommands();
}

void EditMenu::copy() {
    const Scene& scene = document().scene();
    const auto item = document().selectedItem();
    QGuiApplication::clipboard()->setMimeData(
        mimeDataOf(item ? sceneOf(*item, scene.setup)
                        : sceneOf(makeStamp(scene, document().selection(), {}), scene.setup)));
}

void EditMenu::remove() {
    if (const auto item = document().selectedItem()) {
        document().edit({}, [item = *item](Edit& edit) {
            edit.label = tr("Delete %1").arg(qt(item.in(edit.scene.setup).text("name")));
            deleteItem(edit.scene, item);
        });
    } else if (const auto angle = document().selectedAngle()) {
        document().edit(tr("Delete angle"), [angle = *angle](Edit& edit) {
            removeAngles(edit.scene.state, anglesOf(edit.scene.state, angle));
        });
    } else if (document().isLinkSelected()) {
        editSelection([](int) { return tr("Delete link"); },
                      [](Scene& scene, const AtomIds& atoms) {
                          removeLinks(scene.state, linksAmong(scene.state, atoms));
                      });
    } else {
        editSelection([](int n) { return tr("Delete %Ln atom(s)", nullptr, n); }, deleteAtoms);
    }
}

void EditMenu::paste(std::string sceneBytes, Vec2 place) {
    const Format* const format = formatOfPasted(sceneBytes);
    const Setup& setup = document().setup();
    if (format == &mohrMatrixFormat() && takesMohrMatrix(setup)) {
        document().edit(tr("Paste a matrix"), [text = std::move(sceneBytes)](Edit& edit) {
            pasteMatrix(edit.scene.setup, mohrMatrixKey,
                        openScene(text).scene.setup.filledMatrix(mohrMatrixKey));
        });
        return;
    }
    if (format && bringsItsOwnLaw(*format, setup)) {
        emit worldPasted(sceneBytes);
        return;
    }
    dock_.tools().useSelectTool();
    place = nearestGridPoint(place, dock_.view().context().snap);
    const bool namesItsLaw = format && (format->native || format == &swarmRecipeFormat());
    document().edit({}, [bytes = std::move(sceneBytes), namesItsLaw, place](Edit& edit) {
        const Scene source = pastedScene(bytes);
        if (source.state.size() == 0) {
            edit.selectedItem = pasteItem(edit.scene, source.setup, place);
            clearWayFor(edit, *edit.selectedItem);
            edit.label =
                tr("Paste %1").arg(qt(edit.selectedItem->in(edit.scene.setup).text("name")));
            return;
        }
        const Arrival arrival = bringIn(edit.scene, source, namesItsLaw, place);
        edit.selection = arrival.atoms;
        edit.remark = qt(joined(arrival.remarks, " "));
        edit.label = tr("Paste %Ln atom(s)", nullptr, static_cast<int>(arrival.atoms.size()));
    });
}

void EditMenu::duplicate() {
    dock_.tools().useSelectTool();
    if (const auto item = document().selectedItem()) {
        const double gap = 4 * itemMarkerRadius / dock_.view().viewport().scale();
        document().edit({}, [item = *item, gap](Edit& edit) {
            edit.label = tr("Duplicate %1").arg(qt(item.in(edit.scene.setup).text("name")));
            edit.selectedItem = duplicateItem(edit.scene, item, gap);
            clearWayFor(edit, *edit.selectedItem);
        });
        return;
    }
    const AtomIds atoms = document().selection();
    document().edit(
        tr("Duplicate %Ln atom(s)", nullptr, static_cast<int>(atoms.size())), [atoms](Edit& edit) {
            const Stamp stamp = makeStamp(edit.scene, atoms, {});
            if (stamp.atoms.size() > 0) {
                edit.selection =
                    placeStamp(edit.scene, stamp,
                               freePlaceFor(edit.scene, stamp, centreOf(edit.scene, atoms)));
            }
        });
}

void EditMenu::nameHistoryCommands() {
    const Frame& frame = document().frame();
    const auto name = [&](QAction* action, int entry, const QString& bare, const QString& named) {
        const QString label = frame.history.value(entry);
        // Edits still on their way may give it something to do.
        action->setEnabled(!label.isEmpty() || !document().isSettled());
        // A run's name changes with every frame, and with it the menu's width.
        action->setText(label.isEmpty() || frame.running ? bare : named.arg(plainMenuText(label)));
    };
    name(undo_, frame.historyPosition - 1, tr("&Undo"), tr("&Undo: %1"));
    name(redo_, frame.historyPosition, tr("&Redo"), tr("&Redo: %1"));
}

} // namespace atomarium
