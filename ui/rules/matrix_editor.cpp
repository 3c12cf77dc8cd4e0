#include "ui/rules/matrix_editor.h"

#include "engine/support/errors.h"
#include "ui/charts/plots.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace atomarium {

namespace {

/// An empty cell shows in grey what it stands for, which its item has as user data.
class ValueInUseDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->text.isEmpty()) {
            option->text = index.data(Qt::UserRole).toString();
            option->features |= QStyleOptionViewItem::HasDisplay;
            option->font.setItalic(true);
            option->palette.setBrush(QPalette::Text, option->palette.placeholderText());
        }
    }
};

QString valueInUse(const Setup& setup, const Parameter& matrix, size_t row, size_t column) {
    const Unit unit = unitOf(setup, matrix.dimension);
    if (matrix.emptyCellInScene) {
        return quantityText(matrix.emptyCellInScene(setup, row, column), unit);
    }
    return matrix.emptyCell ? quantityText(matrix.emptyCell(setup.rules, row, column), unit)
                            : QString();
}

} // namespace

MatrixEditor::MatrixEditor(Document& document, const Parameter& parameter, QWidget* parent)
    : QTableWidget(parent), document_(document), parameter_(parameter) {
    setObjectName(qt(parameter.key));
    setAccessibleName(qt(parameter.label));
    setToolTip(plainTip(qt(parameter.help)));
    setFrameShape(NoFrame);
    setItemDelegate(new ValueInUseDelegate(this));
    setEditTriggers(AllEditTriggers);
    horizontalHeader()->setMinimumSectionSize(60);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    verticalHeader()->setMaximumWidth(140);
    connect(this, &QTableWidget::itemChanged, this, &MatrixEditor::commit);
    connect(&document, &Document::setupChanged, this, &MatrixEditor::refresh);
    connect(&document, &Document::failed, this, &MatrixEditor::refresh);
    refresh();
}

void MatrixEditor::commit(const QTableWidgetItem* cell) {
    const std::string path = QString("law.%1.%2.%3")
                                 .arg(qt(parameter_.key))
                                 .arg(cell->row())
                                 .arg(cell->column())
                                 .toStdString();
    const Unit unit = unitOf(document_.setup(), parameter_.dimension);
    try {
        document_.setParameter(path, cell->text().trimmed().isEmpty()
                                         ? Value()
                                         : Value(parseTypedQuantity(cell->text(), unit)));
    } catch (const InputError& error) {
        emit document_.failed(error.what()); // Which also puts the cell back.
    }
}

void MatrixEditor::refresh() {
    const Setup& setup = document_.setup();
    const Matrix& matrix = setup.rules.matrix(parameter_.key);
    const Unit unit = unitOf(setup, parameter_.dimension);
    const QSignalBlocker quiet(this);
    QStringList names;
    for (const Settings& species : setup.species) {
        names.append(qt(species.text("name")));
    }
    setRowCount(static_cast<int>(names.size()));
    setColumnCount(rowCount());
    setHorizontalHeaderLabels(names);
    setVerticalHeaderLabels(names);
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < rowCount(); ++column) {
            if (!item(row, column)) {
                setItem(row, column, new QTableWidgetItem);
            }
            const auto cell = matrix.at(static_cast<size_t>(row), static_cast<size_t>(column));
            item(row, column)->setText(cell ? quantityText(*cell, unit, 6) : QString());
            item(row, column)
                ->setData(Qt::UserRole, valueInUse(setup, parameter_, static_cast<size_t>(row),
                                                   static_cast<size_t>(column)));
        }
    }
}

} // namespace atomarium
