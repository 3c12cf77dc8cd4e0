#pragma once

#include "engine/measure/force_probe.h"
#include "ui/document/document.h"

#include <QComboBox>

namespace atomarium {

/// The law's force against distance, for a chosen pair of species.
class ForceCurve : public QWidget {
    Q_OBJECT

public:
    explicit ForceCurve(Document& document, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void listSpecies();
    void probe();
    [[nodiscard]] QRectF plot() const;
    /// Where the force turns from a push into a pull.
    [[nodiscard]] std::optional<double> restDistance() const;

    Document& document_;
    QWidget* chooser_ = new QWidget;
    QComboBox* moved_ = new QComboBox;
    QComboBox* seen_ = new QComboBox;
    std::vector<CurvePoint> curve_;
    std::optional<size_t> pointed_;
};

} // namespace atomarium
