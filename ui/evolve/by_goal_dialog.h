#pragma once

#include "engine/experiments/evolution.h"
#include "ui/charts/plot_view.h"
#include "ui/document/document.h"
#include "ui/widgets/job_dialog.h"

#include <QComboBox>
#include <QSpinBox>

namespace atomarium {

class NumberField;
class WorldGrid;

/// Runs the genetic algorithm in the background, charts the fitness, and shows the fittest.
class ByGoalDialog : public JobDialog {
    Q_OBJECT

public:
    ByGoalDialog(Document& document, QWidget* parent);

private:
    QWidget* makePlan();
    QWidget* makeResults();
    [[nodiscard]] Goal chosenGoal() const;
    void start() override;
    void showGeneration(int number, double mean, const std::vector<Evolution::Candidate>& fittest);
    void pick(uint64_t candidate);
    void adopt();

    Document& document_;
    QComboBox* goal_ = new QComboBox;
    QComboBox* measurement_ = new QComboBox;
    QComboBox* aim_ = new QComboBox;
    NumberField* target_ = nullptr;
    QSpinBox* generations_ = nullptr;
    QSpinBox* population_ = nullptr;
    QSpinBox* steps_ = nullptr;
    QSpinBox* starts_ = nullptr;
    QSpinBox* seed_ = nullptr;
    PlotView* chart_ = new PlotView;
    WorldGrid* grid_;
    QPushButton* adopt_ = nullptr;
    /// The goal of the search that is on show.
    QString goalLabel_;
    std::vector<Evolution::Candidate> fittest_;
    /// The number of the candidate that the user has picked, or 0.
    uint64_t picked_ = 0;
};

} // namespace atomarium
