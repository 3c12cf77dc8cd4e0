#pragma once

#include "engine/scene/units.h"
#include "ui/charts/plot_view.h"
#include "ui/charts/time_chart.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace atomarium {

/// One chart under a line with its key and its menu.
class ChartPane : public QWidget {
    Q_OBJECT

public:
    /// A chart `byStep` can be zoomed, and tells about a range that is marked on it.
    ChartPane(const QString& id, bool byStep, QWidget* parent = nullptr);

    /// `stepTime` is the time of one step, in the unit that is on show.
    void display(Plot plot, std::vector<ChartMark> marks, const Unit& stepTime);
    /// What is on show, with the curves that are kept for comparison.
    [[nodiscard]] Plot shown() const;
    /// The same without them.
    [[nodiscard]] Plot present() const;
    /// Takes effect with the next `display`.
    void setKept(std::vector<Plot::Series> kept) { kept_ = std::move(kept); }
    /// Null unless it is by step.
    [[nodiscard]] TimeChart* timeChart() const { return timeChart_; }
    [[nodiscard]] QMenu* menu() const { return menu_; }
    void point(std::optional<double> step);
    /// Only changes its button.
    void showEnlarged(bool enlarged);

signals:
    /// With false, the kept curves are to be forgotten.
    void keepWanted(bool keep);
    void exportWanted();
    void enlargeToggled();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHeader();
    void redraw();
    void showKey();
    /// Describes the first curve on show within the marked range, and gives the fitted curve.
    std::optional<Plot::Series> analyse(const Plot& plot);

    Plot plot_;
    std::vector<ChartMark> marks_;
    Unit stepTime_;
    std::vector<Plot::Series> kept_;
    std::optional<double> pointed_;
    TimeChart* timeChart_ = nullptr;
    PlotView* plotView_ = nullptr;
    QLabel* title_ = new QLabel;
    QLabel* findings_;
    QWidget* keyRoom_ = new QWidget;
    QToolButton* enlarge_ = nullptr;
    std::vector<QToolButton*> key_;
    QMenu* menu_ = new QMenu(this);
};

} // namespace atomarium
