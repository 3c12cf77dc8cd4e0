#pragma once

#include "ui/document/gesture.h"

#include <QWidget>

namespace atomarium {

/// A matrix of the law as coloured cells. A cell is dragged or scrolled; a species' dot stands for
/// its row or column, and the corner for all. A padlock beside each row locks that species.
class SpeciesMatrix : public QWidget {
    Q_OBJECT

public:
    /// −1 stands for every row or every column.
    struct Cell {
        int row = 0;
        int column = 0;

        friend bool operator==(Cell, Cell) = default;
    };

    SpeciesMatrix(Document& document, const Parameter& parameter, QWidget* parent = nullptr);

    [[nodiscard]] const Parameter& parameter() const { return *parameter_; }
    void setParameter(const Parameter& parameter);
    /// The column after the last holds the padlocks.
    [[nodiscard]] QRectF rectOf(Cell cell) const;

    void copy() const;
    void paste();

signals:
    void pairChosen(int row, int column);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] int speciesCount() const {
        return static_cast<int>(document_.setup().species.size());
    }
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const;
    [[nodiscard]] double valueOf(Cell cell) const;
    [[nodiscard]] QString nameOf(Cell cell) const;
    [[nodiscard]] QString caption() const;
    [[nodiscard]] EditFunction change(std::function<double(double)> next) const;
    void paintValue(QPainter& painter, const QRectF& rect, double value) const;
    void choose(Cell cell);
    void shiftBy(double share);
    void nudge(double notches);
    void askForValue();
    void toggleLock(int species);

    Document& document_;
    const Parameter* parameter_;
    Gesture gesture_;
    Cell chosen_;
    std::optional<Cell> pointed_;
    std::optional<QPointF> grip_;
    double nudged_ = 0;
};

} // namespace atomarium
