#pragma once

#include "ui/charts/profile_rows.h"
#include "ui/document/document.h"
#include "ui/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>

namespace atomarium {

/// Asks what a chart should show: a new one, or one that is to be changed.
class AddChartDialog : public QDialog {
    Q_OBJECT

public:
    AddChartDialog(Document& document, QWidget* parent, const std::optional<Settings>& chart = {});

signals:
    void planned(const atomarium::Settings& chart);

private:
    /// A measurement's key in two parts, such as "species.1" and "speed".
    struct Curve {
        QString of;
        QString quantity;
    };

    static Curve curveOf(const std::string& key);
    static std::string keyOf(const Curve& curve);

    void listAtoms(QComboBox* box);
    QWidget* makeCurveList();
    void load(const Settings& chart);
    void listQuantities(QComboBox* box, const Curve& curve, bool alongY);
    [[nodiscard]] Curve& current();
    [[nodiscard]] Curve abscissa() const;
    void addCurve();
    /// Takes in what the boxes say.
    void follow();
    void display();
    [[nodiscard]] Settings plan() const;

    Document& document_;
    QFormLayout* form_;
    QComboBox* kind_ = new QComboBox;
    QComboBox* of_ = new QComboBox;
    QComboBox* y_ = new QComboBox;
    QComboBox* x_ = new QComboBox;
    QComboBox* xOf_ = new QComboBox;
    QListWidget* list_ = new QListWidget;
    NumberField* smoothing_ = new NumberField;
    QCheckBox* fromZero_ = new QCheckBox;
    std::optional<ProfileRows> profile_;
    QWidget* add_ = nullptr;
    QWidget* remove_ = nullptr;
    QLabel* help_;
    std::vector<Curve> curves_{{{}, "psi6"}};
    QString xQuantity_ = "temperature";
};

} // namespace atomarium
