#pragma once

#include "ui/charts/plot_view.h"
#include "ui/document/document.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>

namespace atomarium {

class StageEditor;

/// The protocol's stages, and their schedule with the present step on it.
class ProtocolPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProtocolPanel(Document& document, QWidget* parent = nullptr);

private:
    QLayout* makeButtons();
    void editStages(const QString& label,
                    std::function<void(std::vector<Stage>&, size_t current)> change);
    void moveStage(int by);
    void listStages();
    void planSchedule();
    void showProgress();

    Document& document_;
    QCheckBox* on_ = new QCheckBox;
    QLabel* progress_;
    PlotView* schedule_ = new PlotView;
    QListWidget* stages_ = new QListWidget;
    StageEditor* editor_;
    /// Without the mark of the present.
    Plot planned_;
    /// The row to choose once an edit has arrived.
    std::optional<int> nextRow_;
    QList<QWidget*> needStages_;
};

} // namespace atomarium
