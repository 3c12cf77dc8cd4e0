#include "ui/window/rules_menu.h"

#include "engine/editing/arrangements.h"
#include "engine/editing/shelf_edits.h"
#include "engine/experiments/trial.h"
#include "engine/scene/genes.h"
#include "engine/support/random.h"
#include "ui/evolve/adoption.h"
#include "ui/evolve/atlas_dialog.h"
#include "ui/evolve/by_eye_dialog.h"
#include "ui/evolve/by_goal_dialog.h"
#include "ui/evolve/shelf_panel.h"
#include "ui/rules/dice.h"
#include "ui/rules/formula_editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

namespace atomarium {

RulesMenu::RulesMenu(Document& document, QWidget* parent)
    : QMenu(tr("Ru&les"), parent), document_(document) {
    addCommand(this,
               {"roll",
                tr("&Roll New Rules"),
                {Qt::Key_N},
                "dice",
                tr("Draws random rules for every species that is not locked. Undo goes back.")},
               [this] { roll(freshSeed()); });
    addCommand(this, {"roll-seed", tr("Roll with a &Seed…")}, [this] {
        const Settings& general = document_.setup().general;
        askForNumber(parentWidget(), tr("Roll with a Seed"), tr("&Seed"),
                     general.isSet("rules_seed") ? general.number("rules_seed") : 1, /*whole=*/true,
                     [this](double seed) {
                         roll(static_cast<uint32_t>(std::clamp<double>(seed, 0, UINT32_MAX)));
                     });
    });
    addCommand(this,
               {"mutate",
                tr("&Mutate Rules"),
                {Qt::SHIFT | Qt::Key_N},
                "mutate",
                tr("Shifts the rules of every species that is not locked a little.")},
               [this] { mutate(); });
    addCommand(this, {"mutate-by", tr("Mutate &by an Amount…")}, [this] {
        askForNumber(parentWidget(), tr("Mutate Rules"), tr("&Percent of each rule's span"),
                     100 * mutation_, /*whole=*/false, [this](double percent) {
                         mutation_ = std::clamp(percent / 100, 0.0, 1.0);
                         mutate();
                     });
    });
    addCommand(this,
               {"shelve",
                tr("&Keep Rules on the Shelf"),
                {},
                "star",
                tr("Stars the present rules, so that you can come back to them.")},
               [this] { ShelfPanel::keepPresentRules(document_); });
    addSeparator();
    addCommand(this,
               {"atlas",
                tr("E&xplore the Atlas…"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
                "atlas",
                tr("Tries hundreds of rules, and shows those that behave most unlike each other.")},
               [this] {
                   if (auto* earlier = parentWidget()->findChild<AtlasDialog*>()) {
                       earlier->close();
                   }
                   (new AtlasDialog(document_, parentWidget()))->show();
               });
    addCommand(this,
               {"evolve-by-eye",
                tr("Evolve by &Eye…"),
                {Qt::CTRL | Qt::Key_B},
                "evolve",
                tr("Shows variants side by side. Pick the ones that you like, and breed them.")},
               [this] { (new ByEyeDialog(document_, parentWidget()))->open(); });
    addCommand(this,
               {"evolve-by-goal",
                tr("Evolve toward a &Goal…"),
                {},
                {},
                tr("Lets a genetic algorithm search for rules.")},
               [this] { (new ByGoalDialog(document_, parentWidget()))->open(); });
    const auto enable = [this, commands = actions()] {
        for (QAction* command : commands) {
            command->setEnabled(hasGenes(*document_.setup().law));
        }
    };
    connect(&document, &Document::setupChanged, this, enable);
    enable();
    addSeparator();
    addFormulaCommand();
    addSeparator();
    addArrangements();
}

void RulesMenu::addFormulaCommand() {
    QAction* command =
        addCommand(this,
                   {"edit-as-formula",
                    tr("Edit as a &Formula"),
                    {},
                    "formula",
                    tr("Writes this law as a formula, which you can then change freely.")},
                   [this] { editAsFormula(document_); });
    const auto enable = [this, command] {
        command->setEnabled(document_.setup().law->asFormula != nullptr);
    };
    connect(&document_, &Document::setupChanged, this, enable);
    enable();
}

void RulesMenu::addArrangements() {
    const qsizetype first = actions().size();
    const auto addOne = [this](const CommandSpec& spec, StartingArrangement arrangement) {
        addCommand(this, spec, [this, arrangement, label = QString(spec.text).remove('&')] {
            document_.edit(label, [arrangement, seed = freshSeed()](Edit& edit) {
                arrangeAtoms(edit.scene, arrangement, seed);
            });
        });
    };
    addOne({"scatter-uniform",
            tr("Scatter E&venly"),
            {Qt::Key_G},
            {},
            tr("Starts the free atoms afresh, at rest.")},
           StartingArrangement::Uniform);
    addOne({"scatter-disc", tr("Scatter in a &Disc"), {Qt::SHIFT | Qt::Key_G}},
           StartingArrangement::Disc);
    addOne({"scatter-ring", tr("Scatter in a Ri&ng")}, StartingArrangement::Ring);
    addOne({"scatter-stripes", tr("Scatter in S&tripes")}, StartingArrangement::Stripes);
    addOne({"scatter-blobs", tr("Scatter in B&lobs")}, StartingArrangement::Blobs);
    addOne({"scatter-edges", tr("Scatter &along the Edges")}, StartingArrangement::Edges);
    // Under the other laws, atoms thrown on top of each other would blow up the run.
    const auto enable = [this, commands = actions().mid(first)] {
        for (QAction* command : commands) {
            command->setEnabled(document_.setup().law->usualCount > 0);
        }
    };
    connect(&document_, &Document::setupChanged, this, enable);
    enable();
}

void RulesMenu::roll(uint32_t seed) {
    document_.edit(tr("Roll rules, seed %1").arg(seed), [seed](Edit& edit) {
        shelveFirstRules(edit.scene);
        rollRules(edit.scene.setup, seed);
        shelveRules(edit.scene.setup, tr("Seed %1").arg(seed).toStdString());
        prepareForNewRules(edit.scene, seed);
    });
}

void RulesMenu::mutate() {
    document_.edit(tr("Mutate rules by %1%").arg(numberText(100 * mutation_)),
                   [amount = mutation_, seed = freshSeed()](Edit& edit) {
                       RandomSequence draws(Random(seed, Stream::Breeding, 0));
                       mutateRules(edit.scene.setup, amount, draws);
                   });
}

} // namespace atomarium
