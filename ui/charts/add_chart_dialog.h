#pragma once

#include "ui/document/document.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>

namespace atomarium {

/// Asks what a new chart should show, and adds it to the scene.
class AddChartDialog : public QDialog {
    Q_OBJECT

public:
    AddChartDialog(Document& document, QWidget* parent);

private:
    void listQuantities(QComboBox* box, bool alongY);
    void follow();
    [[nodiscard]] std::string keyOf(const QComboBox* box) const;
    void add();

    Document& document_;
    QFormLayout* form_;
    QComboBox* kind_ = new QComboBox;
    QComboBox* of_ = new QComboBox;
    QComboBox* y_ = new QComboBox;
    QComboBox* x_ = new QComboBox;
    QLabel* help_;
};

} // namespace atomarium
