#pragma once

#include "engine/measure/distributions.h"
#include "ui/charts/chart_pane.h"
#include "ui/document/document.h"
#include "ui/widgets/background.h"

#include <QGridLayout>
#include <QScrollArea>

namespace atomarium {

/// The energy and temperature charts and the scene's own, in as many columns as fit. The rest is
/// reached by scrolling, so that no chart gets too narrow to read.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartsPanel(Document& document, QWidget* parent = nullptr);

    /// Writes all charts into one PNG or SVG, or else each into a table of its own.
    void exportTo(const QString& path);
    /// Writes the standard measurements as the command line's log has them, in the scene's units.
    void exportLogTo(const QString& path);
    void askToExport();
    void askToAdd();
    [[nodiscard]] bool isEnlarged() const { return enlarged_; }
    /// With a `place`, only that chart is on show while the panel is enlarged.
    void setEnlarged(bool enlarged, std::optional<size_t> place = {});

signals:
    void failed(const QString& message);
    /// It wants most of the window's height, or gives that back.
    void enlargedChanged(bool enlarged);
    // Between the charts by step.
    void stepsZoomed(std::optional<atomarium::Range> range);
    void stepPointed(std::optional<double> step);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct OwnChart {
        Settings plan;
        ChartPane* pane;
        /// A running mean for each curve of a chart that is not recorded.
        std::vector<Distribution> distributions;
    };

    /// What has been measured of one frame, off the window's thread.
    struct Present {
        std::vector<std::vector<Distribution>> distributions;
        std::map<std::string, Reading> readings;
    };

    static Present measure(const Frame& frame);

    ChartPane* makePane(const QString& id, bool byStep);
    [[nodiscard]] std::vector<ChartPane*> panes() const;
    void addEditing(ChartPane* pane);
    [[nodiscard]] size_t placeOf(const ChartPane* pane) const;
    [[nodiscard]] Settings planAt(size_t place) const;
    /// Without a plan, it removes the chart.
    void replaceAt(size_t place, const QString& label, const std::optional<Settings>& plan);
    /// The name under which the pane's curves are kept.
    [[nodiscard]] std::string identityOf(const ChartPane* pane) const;
    void keepCurves(const ChartPane* pane, bool keep);
    void showKeptCurves();
    void exportTables(const std::vector<Plot>& plots, const QString& path);
    void followScene();
    void layOut();
    void refresh();
    void measurePresent();
    void showPresent(const Frame& frame, const Present& present);
    void save(const std::function<void()>& write);

    Document& document_;
    QScrollArea* scroller_ = new QScrollArea;
    QGridLayout* grid_ = new QGridLayout(new QWidget);
    QToolButton* enlarge_ = nullptr;
    ChartPane* energy_;
    ChartPane* temperature_;
    std::vector<OwnChart> own_;
    bool showsStandard_ = true;
    bool enlarged_ = false;
    std::optional<size_t> alone_;
    std::map<std::string, Reading> readings_;
    /// Weak, so that an old frame's memory is freed.
    std::weak_ptr<const Frame> measured_;
    Background background_;
};

} // namespace atomarium
