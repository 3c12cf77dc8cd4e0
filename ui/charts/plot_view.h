#pragma once

#include "ui/charts/plot.h"

#include <QWidget>

#include <optional>

namespace atomarium {

/// Shows a Plot, and the values of the point under the pointer.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    [[nodiscard]] const Plot& plot() const { return plot_; }
    void setPlot(Plot plot);
    /// For a panel that has the name and the key in a line of its own.
    void hideHeading() { heading_ = false; }
    [[nodiscard]] QPointF place(const Plot::Point& point) const;

signals:
    void pointClicked(size_t series, size_t point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] std::optional<std::pair<size_t, size_t>> pointAt(QPointF place) const;

    Plot plot_;
    bool heading_ = true;
};

} // namespace atomarium
