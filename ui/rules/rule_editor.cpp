#include "ui/rules/rule_editor.h"

#include "ui/rules/force_curve.h"
#include "ui/rules/matrix_editor.h"
#include "ui/rules/repulsion_circle.h"

#include <QTabWidget>

namespace atomarium {

RuleEditor::RuleEditor(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    // Connected before any editor is, so that none is told of a law that it cannot show.
    connect(&document, &Document::setupChanged, this, &RuleEditor::followLaw);
    followLaw();
}

void RuleEditor::followLaw() {
    const Setup& setup = document_.setup();
    if (std::exchange(law_, setup.law) == setup.law) {
        return;
    }
    delete editor_;
    if (hasCharges(setup)) {
        editor_ = new RepulsionCircle(document_);
    } else {
        auto* tabs = new QTabWidget;
        tabs->setDocumentMode(true);
        tabs->setTabBarAutoHide(true);
        tabs->addTab(new ForceCurve(document_), tr("Force"));
        for (const Parameter& parameter : setup.rules.table()) {
            if (parameter.isMatrix()) {
                tabs->addTab(new MatrixEditor(document_, parameter),
                             QString::fromStdString(parameter.label));
            }
        }
        editor_ = tabs;
    }
    layout()->addWidget(editor_);
}

} // namespace atomarium
