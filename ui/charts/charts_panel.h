#pragma once

#include "ui/charts/time_chart.h"
#include "ui/document/document.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace atomarium {

/// The energy and temperature charts: side by side in a wide panel, stacked in a tall one.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartsPanel(Document& document, QWidget* parent = nullptr);

    /// Writes the samples as CSV, or with a name that ends in .png, a picture of the charts.
    void exportTo(const QString& path);
    void askToExport();

signals:
    void failed(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A curve, and the button that names it, shows its value and hides it.
    struct Entry {
        Curve curve;
        QString name;
        QToolButton* button = nullptr;
    };

    struct Pane {
        TimeChart* chart;
        std::vector<Entry> entries;
    };

    QWidget* makePane(const char* id, const QString& title, std::vector<Entry> entries);
    [[nodiscard]] std::vector<Sample> samples() const;
    void refresh();
    void showValues();

    Document& document_;
    QBoxLayout* layout_;
    QLabel* stepLabel_ = new QLabel;
    std::vector<Pane> panes_;
    std::optional<Sample> pointed_;
};

} // namespace atomarium
