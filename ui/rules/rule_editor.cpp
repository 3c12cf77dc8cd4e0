#include "ui/rules/rule_editor.h"

#include "engine/editing/matrix_edits.h"
#include "engine/scene/charges.h"
#include "engine/scene/genes.h"
#include "ui/panels/species_box.h"
#include "ui/rules/bell_curve.h"
#include "ui/rules/dice.h"
#include "ui/rules/field_curve.h"
#include "ui/rules/formula_editor.h"
#include "ui/rules/matrix_editor.h"
#include "ui/rules/recipe_table.h"
#include "ui/rules/repulsion_circle.h"
#include "ui/rules/species_matrix.h"
#include "ui/rules/steering_dial.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace atomarium {

namespace {

bool isBredMatrix(const Parameter& parameter) {
    return parameter.isMatrix() && !parameter.genes.empty();
}

/// The table starts out empty, so it needs a word on what it is for.
QWidget* pairTablePage(Document& document, const Parameter& parameter) {
    auto* page = new QWidget;
    QLabel* help = quietLabel(qt(parameter.help));
    help->setContentsMargins(8, 0, 8, 2);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(new MatrixEditor(document, parameter), 1);
    column->addWidget(help);
    return page;
}

} // namespace

RuleEditor::RuleEditor(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), seed_(new FittedLabel) {
    bar_->setIconSize({16, 16});
    bar_->setProperty("plain", true);
    bar_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    seed_->setObjectName("rules-seed");
    seed_->setToolTip(
        tr("These rules were rolled with this seed. Rules ▸ Roll with a Seed repeats it."));
    auto* row = new QHBoxLayout(top_);
    row->setContentsMargins(0, 0, 2, 0);
    row->setSpacing(2);
    row->addWidget(bar_);
    row->addWidget(seed_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(top_);
    // Connected before any editor is, so that none is told of a law that it cannot show.
    connect(&document, &Document::setupChanged, this, &RuleEditor::followLaw);
    followLaw();
}

void RuleEditor::followLaw() {
    const Setup& setup = document_.setup();
    seed_->setText(isAsRolled(setup) ? tr("Seed %1").arg(setup.general.count("rules_seed"))
                                     : QString());
    if (std::exchange(law_, setup.law) == setup.law) {
        return;
    }
    delete std::exchange(editor_, new QWidget);
    delete std::exchange(options_, new QWidget);
    auto* column = new QVBoxLayout(editor_);
    auto* options = new QHBoxLayout(options_);
    for (QBoxLayout* box : QList<QBoxLayout*>{column, options}) {
        box->setContentsMargins(0, 0, 0, 0);
        box->setSpacing(0);
    }
    const bool wasIdle = std::exchange(idle_, false);
    if (hasCharges(setup)) {
        column->addWidget(new RepulsionCircle(document_));
    } else if (std::ranges::any_of(law_->parameters, isBredMatrix)) {
        addMatrices(column, options);
    } else if (law_->typed) {
        addFormula(column);
    } else if (law_->hasRecipes) {
        addRecipe(column, options);
    } else if (law_->steering) {
        column->addWidget(new SteeringDial(document_, *law_->steering));
    } else if (law_->kernel) {
        addBells(column);
    } else if (setup.reach() > 0) {
        addPairForce(column);
    } else {
        QLabel* note =
            quietLabel(tr("This law has no force between atoms. Join them with the Link and Shapes "
                          "tools, and move them with gravity, emitters and attractors."));
        note->setMargin(10);
        column->addWidget(note);
        idle_ = true;
    }
    if (law_->asFormula) {
        addFormulaButton(hasGenes(*law_) ? static_cast<QBoxLayout*>(options) : column);
    }
    top_->layout()->addWidget(options_);
    top_->setVisible(hasGenes(*law_));
    static_cast<QBoxLayout*>(layout())->addWidget(editor_, 1);
    if (idle_ != wasIdle) {
        emit idleChanged(idle_);
    }
}

void RuleEditor::addMatrices(QBoxLayout* column, QBoxLayout* options) {
    auto* matrix =
        new SpeciesMatrix(document_, *std::ranges::find_if(law_->parameters, isBredMatrix));
    if (std::ranges::count_if(law_->parameters, &Parameter::isMatrix) > 1) {
        auto* tabs = new QTabBar;
        tabs->setObjectName("matrices");
        tabs->setAccessibleName(tr("Matrices"));
        tabs->setDocumentMode(true);
        tabs->setFocusPolicy(Qt::TabFocus);
        for (const Parameter& parameter : law_->parameters) {
            if (parameter.isMatrix()) {
                tabs->setTabToolTip(tabs->addTab(qt(parameter.key)),
                                    plainTip(qt(parameter.label + '\n' + parameter.help)));
            }
        }
        connect(tabs, &QTabBar::currentChanged, matrix, [this, tabs, matrix](int index) {
            matrix->setParameter(
                document_.setup().rules.parameter(tabs->tabText(index).toStdString()));
        });
        column->addWidget(tabs);
    }
    ForceCurve* curve =
        law_->corners ? new FieldCurve(document_, *law_->corners) : new ForceCurve(document_);
    curve->showPair(0, 0);
    connect(matrix, &SpeciesMatrix::pairChosen, curve, &ForceCurve::showPair);
    column->addWidget(matrix, 3);
    column->addWidget(curve, 2);

    QToolButton* generate =
        iconButton("generate-matrix", "matrix", tr("Fill the matrix with a pattern"), [] {});
    auto* menu = new QMenu(generate);
    const auto addPattern = [&](const char* id, const QString& text, Pattern pattern) {
        addCommand(menu, {id, text}, [this, matrix, text, pattern] {
            document_.edit(
                qt(matrix->parameter().label) + ": " + text,
                [key = matrix->parameter().key, pattern, seed = freshSeed()](Edit& edit) {
                    generateMatrix(edit.scene.setup, key, pattern, seed);
                });
        });
    };
    addPattern("matrix-random", tr("Random"), Pattern::Random);
    addPattern("matrix-symmetric", tr("Symmetric"), Pattern::Symmetric);
    addPattern("matrix-chains", tr("Chains"), Pattern::Chains);
    addPattern("matrix-snakes", tr("Snakes"), Pattern::Snakes);
    addPattern("matrix-zero", tr("Zero"), Pattern::Zero);
    addPattern("matrix-transpose", tr("Transpose"), Pattern::Transposed);
    generate->setMenu(menu);
    generate->setPopupMode(QToolButton::InstantPopup);
    options->addWidget(generate);
    options->addWidget(iconButton("copy-matrix", "copy", tr("Copy the matrix as text"),
                                  [matrix] { matrix->copy(); }));
    options->addWidget(iconButton("paste-matrix", "paste", tr("Paste a matrix from text"),
                                  [matrix] { matrix->paste(); }));
}

void RuleEditor::addRecipe(QBoxLayout* column, QBoxLayout* options) {
    auto* table = new RecipeTable(document_);
    column->addWidget(table);
    options->addWidget(iconButton("copy-recipe", "copy", tr("Copy the recipe as text"),
                                  [table] { table->copy(); }));
    options->addWidget(iconButton("paste-recipe", "paste",
                                  tr("Start afresh with the recipe on the clipboard"),
                                  [table] { table->paste(false); }));
    options->addWidget(iconButton(
        "mix-recipe", "plus", tr("Mix the recipe on the clipboard with this one, half and half"),
        [table] { table->paste(true); }));
}

void RuleEditor::addBells(QBoxLayout* column) {
    column->addWidget(
        new BellCurve(document_, law_->kernel, tr("Kernel: a ring at distance %1 ± %2")));
    column->addWidget(new BellCurve(document_, law_->growth, tr("Growth: best at field %1 ± %2")));
}

void RuleEditor::addFormula(QBoxLayout* column) {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(scrolling(new FormulaEditor(document_)), tr("Formula"));
    const Parameter& cutoffs = *std::ranges::find_if(law_->parameters, &Parameter::isMatrix);
    tabs->addTab(pairTablePage(document_, cutoffs), qt(cutoffs.label));
    const auto showTabs = [this, tabs, key = cutoffs.key] {
        const Setup& setup = document_.setup();
        const bool wanted = setup.species.size() > 1 || setup.rules.isSet(key);
        tabs->tabBar()->setVisible(wanted);
        tabs->setCurrentIndex(wanted ? tabs->currentIndex() : 0);
    };
    connect(&document_, &Document::setupChanged, tabs, showTabs);
    showTabs();
    column->addWidget(tabs);
}

void RuleEditor::addFormulaButton(QBoxLayout* layout) {
    QToolButton* button = iconButton("to-formula", "formula", tr("Edit as a Formula"),
                                     [this] { editAsFormula(document_); });
    if (layout->direction() == QBoxLayout::TopToBottom) {
        button->setText(tr("Edit as a Formula"));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    layout->addWidget(button, 0, Qt::AlignHCenter);
}

void RuleEditor::addPairForce(QBoxLayout* column) {
    auto* curve = new ForceCurve(document_);
    auto* moved = new SpeciesBox(document_);
    auto* seen = new SpeciesBox(document_);
    describeControl(moved, tr("The species that is moved"));
    describeControl(seen, tr("The species that it sees"));
    auto* chooser = new QWidget;
    auto* row = new QHBoxLayout(chooser);
    row->setContentsMargins(10, 4, 10, 0);
    row->addWidget(moved, 1);
    row->addWidget(new QLabel(tr("near")));
    row->addWidget(seen, 1);
    const auto showPair = [=] { curve->showPair(moved->currentIndex(), seen->currentIndex()); };
    const auto showChooser = [this, chooser] {
        chooser->setVisible(document_.setup().species.size() > 1);
    };
    connect(moved, &QComboBox::activated, curve, showPair);
    connect(seen, &QComboBox::activated, curve, showPair);
    connect(&document_, &Document::setupChanged, chooser, showChooser);

    auto* page = new QWidget;
    auto* pageColumn = new QVBoxLayout(page);
    pageColumn->setContentsMargins(0, 2, 0, 0);
    pageColumn->addWidget(chooser);
    pageColumn->addWidget(curve, 1);
    showPair();
    showChooser();
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->setTabBarAutoHide(true);
    tabs->setElideMode(Qt::ElideNone);
    tabs->addTab(page, tr("Force"));
    for (const Parameter& parameter : law_->parameters) {
        if (parameter.isMatrix()) {
            tabs->setTabToolTip(
                tabs->addTab(pairTablePage(document_, parameter), qt(parameter.label)),
                plainTip(qt(parameter.label + '\n' + parameter.help)));
        }
    }
    column->addWidget(tabs);
}

} // namespace atomarium
