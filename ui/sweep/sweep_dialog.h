#pragma once

#include "engine/gpu/devices.h"
#include "ui/charts/plot_view.h"
#include "ui/sweep/axis_row.h"
#include "ui/sweep/run_strip.h"
#include "ui/sweep/sweep_plot.h"
#include "ui/widgets/job_dialog.h"

#include <QCheckBox>
#include <QTimer>

namespace atomarium {

/// Sweeps a copy of the scene, charts the result, and offers each run. The workbench stays usable
/// beside it, so that runs can be opened one after another.
class SweepDialog : public JobDialog {
    Q_OBJECT

public:
    SweepDialog(Scene scene, Hardware hardware, QWidget* parent);

signals:
    /// The run's scene at its start.
    void runChosen(const atomarium::Scene& scene, const QString& name, int64_t steps);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makePlan();
    QWidget* makeResults();
    [[nodiscard]] SweepPlan planned() const;
    void planChanged();
    void start() override;
    void begin(const std::shared_ptr<const Sweep>& sweep);
    void perform();
    [[nodiscard]] Sweep::Onlooker onlooker();
    void showOutcome();
    void showPlot();
    void showChoice();
    [[nodiscard]] QString nameOf(size_t run) const;
    void openChoice();
    /// Shrinks to the results, in a corner of the window, so that it and the opened run both show.
    void fold();
    void unfold();
    void saveTable();

    Scene scene_;
    Hardware hardware_;
    AxisRow* first_;
    AxisRow* second_;
    QSpinBox* seeds_ = new QSpinBox;
    QSpinBox* steps_ = new QSpinBox;
    QCheckBox* jitter_ = new QCheckBox;
    QComboBox* measure_ = new QComboBox;
    QComboBox* column_ = new QComboBox;
    PlotView* chart_ = new PlotView;
    RunStrip* strip_ = new RunStrip;
    QSpinBox* choice_ = new QSpinBox;
    QLabel* choiceText_;
    QPushButton* open_ = new QPushButton;
    QPushButton* save_ = nullptr;
    QWidget* planPage_ = nullptr;
    QPushButton* unfold_ = nullptr;
    QRect unfolded_;

    std::shared_ptr<const Sweep> sweep_;
    SweepResults results_;
    qlonglong runsDone_ = 0;
    QStringList axisLabels_;
    SweepPlot plot_;
    /// Whether the sweep was stopped, and the plan is still its own.
    bool resumable_ = false;
    QTimer replot_;
    Background files_;
};

} // namespace atomarium
