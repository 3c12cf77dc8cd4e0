#pragma once

#include "ui/document/document.h"
#include "ui/render/atom_painter.h"

#include <QWidget>

namespace atomarium {

/// The current species as a large picture, on which its charges are chosen and given a type.
class ChargeEditor : public QWidget {
    Q_OBJECT

public:
    explicit ChargeEditor(Document& document, QWidget* parent = nullptr);

    /// Where the widget draws a charge, and the swatch of a type.
    [[nodiscard]] QPointF chargePosition(size_t charge) const;
    [[nodiscard]] QPointF swatchPosition(size_t type) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] AtomLook look() const;
    [[nodiscard]] QPointF atomCentre() const;
    [[nodiscard]] size_t typeCount() const;
    [[nodiscard]] size_t chosen() const;
    void refresh();
    void editCharges(const QString& label, std::function<void(Numbers&)> change);
    void setType(size_t type);
    void addCharge();
    void removeCharge();

    Document& document_;
    size_t chosen_ = 0;
    QWidget* add_;
    QWidget* remove_;
};

} // namespace atomarium
