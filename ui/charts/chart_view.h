#pragma once

#include "ui/charts/axis_ticks.h"
#include "ui/charts/plot.h"

#include <QGraphicsView>

class QAreaSeries;
class QCategoryAxis;
class QChart;
class QLineSeries;

namespace atomarium {

/// Draws a Plot, for the window and for files. This is the only class that uses Qt Charts. Its
/// subclasses choose what is on show, and answer the mouse and the keys.
class ChartView : public QGraphicsView {
    Q_OBJECT

public:
    /// The words around the axes. A heading has the name of y and the key. Without one, a low chart
    /// has a short name of x beside its numbers.
    enum class Captions : uint8_t { NameOfX, NameOfXAndHeading };

    /// The size of its type beside that of other text.
    static constexpr double typeScale = 0.88;

    void setCaptions(Captions captions) { captions_ = captions; }
    /// Where the pointer is along x. It stands in a corner of the plot.
    void setReadingOfX(const QString& reading);
    /// For files. It is slower, but a drawing program then finds one object for each curve.
    void drawCurvesInOnePiece() { inOnePiece_ = true; }
    /// What is on show.
    [[nodiscard]] const Plot& plot() const { return plot_; }
    [[nodiscard]] Range valueRange() const { return y_; }
    [[nodiscard]] QPointF place(const Plot::Point& point) const;

    // The layout alone decides the size.
    [[nodiscard]] QSize sizeHint() const override { return {}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {}; }

protected:
    explicit ChartView(QWidget* parent);

    /// With `logarithmic`, the plot's y and the range of y are decimal logarithms.
    void present(Plot plot, Range x, Range y, bool logarithmic = false);
    /// The rectangle between the axes.
    [[nodiscard]] QRectF area() const { return area_; }

    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void rebuild();
    void layOut();
    void fillLines();
    void fillBars();
    template <class Series>
    Series* take(QList<Series*>& pool, qsizetype index);
    template <class Series>
    void dropFrom(QList<Series*>& pool, qsizetype first);

    void paintTickLabels(QPainter& painter) const;
    void paintMarksAndErrors(QPainter& painter, const Plot::Series& series) const;
    void paintHeading(QPainter& painter) const;
    void paintCaptions(QPainter& painter) const;
    /// Where the heading has the key of each curve. It is null for one that needs none.
    [[nodiscard]] QList<QRectF> keyPlaces() const;
    [[nodiscard]] bool namesXInCorner() const;
    [[nodiscard]] bool isBlank() const;

    Plot plot_;
    QString readingOfX_;
    Range x_{0, 1};
    Range y_{0, 1};
    bool logarithmic_ = false;
    bool inOnePiece_ = false;
    Captions captions_ = Captions::NameOfXAndHeading;

    QRectF area_;
    std::vector<Tick> xTicks_;
    std::vector<Tick> yTicks_;
    QChart* chart_;
    QCategoryAxis* xAxis_;
    QCategoryAxis* yAxis_;
    // Kept from one plot to the next, since adding a series to a chart is slow.
    QList<QLineSeries*> lines_;
    QList<QAreaSeries*> bars_;
};

} // namespace atomarium
