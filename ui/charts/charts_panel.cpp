#include "ui/charts/charts_panel.h"

#include "engine/formats/sample_log.h"
#include "engine/support/errors.h"
#include "ui/render/picture.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/throttle.h"

#include <QPainter>

namespace atomarium {
namespace {

QIcon keyIcon(const Curve& curve) {
    QIcon icon;
    for (const QIcon::State state : {QIcon::On, QIcon::Off}) {
        QPixmap dot(20, 20);
        dot.fill(Qt::transparent);
        QPainter painter(&dot);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(curve.colour, 3));
        painter.setBrush(state == QIcon::On ? QBrush(curve.colour) : QBrush());
        painter.drawEllipse(3, 3, 14, 14);
        painter.end();
        icon.addPixmap(dot, QIcon::Normal, state);
    }
    return icon;
}

} // namespace

ChartsPanel::ChartsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), layout_(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
    layout_->setContentsMargins(2, 0, 2, 2);
    layout_->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(210, 110);
    layout_->addWidget(makePane("energy", tr("Energy"),
                                {{{{"", &Sample::kinetic}, "#e69f00"}, tr("Kinetic energy")},
                                 {{{"", &Sample::potential}, "#3d9be0"}, tr("Potential")},
                                 {{{"", &Sample::total}, "#00a87a"}, tr("Total")},
                                 {{{"", &Sample::springs}, "#cc79a7"}, tr("Springs")}}),
                       3);
    layout_->addWidget(makePane("temperature", tr("Temperature"),
                                {{{{"", &Sample::temperature}, "#e0661a"}, tr("Temperature")},
                                 {{{"", &Sample::target}, "#cc79a7", true}, tr("Target")}}),
                       2);
    auto* throttle = new Throttle(this, 100, [this] { refresh(); });
    connect(&document, &Document::frameChanged, throttle, &Throttle::request);
    for (const Pane& pane : panes_) {
        connect(&document, &Document::sceneReplaced, pane.chart,
                [chart = pane.chart] { chart->setStepRange({}); });
        for (const Pane& other : panes_) {
            connect(pane.chart, &TimeChart::zoomed, other.chart, &TimeChart::setStepRange);
        }
    }
}

void ChartsPanel::exportTo(const QString& path) {
    try {
        OutputFile file(localPath(path));
        if (path.endsWith(".png", Qt::CaseInsensitive)) {
            constexpr int sharpness = 2;
            QImage image(size() * sharpness, QImage::Format_RGB32);
            image.setDevicePixelRatio(sharpness);
            render(&image);
            writePng(image, file);
            return;
        }
        writeLogHeader(file);
        for (const Sample& sample : samples()) {
            writeLogRow(file, sample);
        }
        file.commit();
    } catch (const Error& error) {
        emit failed(error.what());
    }
}

void ChartsPanel::askToExport() {
    askForSavePath(this, tr("Export Charts"), tr("charts"),
                   {{tr("Table of samples"), "csv"}, {tr("Picture"), "png"}},
                   [this](const QString& path, qsizetype) { exportTo(path); });
}

void ChartsPanel::resizeEvent(QResizeEvent* /*event*/) {
    layout_->setDirection(width() > 2 * height() ? QBoxLayout::LeftToRight
                                                 : QBoxLayout::TopToBottom);
}

QWidget* ChartsPanel::makePane(const char* id, const QString& title, std::vector<Entry> entries) {
    auto* chart = new TimeChart;
    chart->setObjectName(id);
    chart->setAccessibleName(title);
    chart->setStatusTip(tr(
        "Against the step. The wheel zooms, a drag pans, and a double click shows the whole run."));
    connect(chart, &TimeChart::pointed, this, [this](std::optional<Sample> sample) {
        pointed_ = sample;
        showValues();
    });

    // The header is clipped, not squeezed, so that changing numbers never resize the panel.
    auto* key = new QWidget;
    key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* keyRow = new QHBoxLayout(key);
    keyRow->setContentsMargins(0, 0, 0, 0);
    keyRow->setSpacing(0);
    for (Entry& entry : entries) {
        entry.button = new QToolButton;
        entry.button->setProperty("flat", true);
        entry.button->setIcon(keyIcon(entry.curve));
        entry.button->setIconSize({10, 10});
        entry.button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        entry.button->setCheckable(true);
        entry.button->setChecked(true);
        entry.button->setToolTip(tr("Show or hide this curve"));
        connect(entry.button, &QToolButton::toggled, this, &ChartsPanel::refresh);
        keyRow->addWidget(entry.button);
    }
    keyRow->addStretch();

    auto* logarithmic = new QToolButton;
    logarithmic->setObjectName(QString("%1-log").arg(id));
    logarithmic->setText(tr("log"));
    logarithmic->setToolTip(tr("Logarithmic scale. Values of 0 and below are left out."));
    logarithmic->setAutoRaise(true);
    logarithmic->setCheckable(true);
    connect(logarithmic, &QToolButton::toggled, chart, &TimeChart::setLogarithmic);
    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(key, 1);
    if (panes_.empty()) {
        header->addWidget(stepLabel_);
    }
    header->addWidget(logarithmic);
    if (!panes_.empty()) {
        header->addWidget(iconButton("export-charts", "export",
                                     tr("Export the charts as CSV or PNG"),
                                     [this] { askToExport(); }));
    }

    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(chart, 1);
    panes_.push_back({chart, std::move(entries)});
    return pane;
}

std::vector<Sample> ChartsPanel::samples() const {
    ChartHistory chart = document_.scene().chart;
    chart.append(document_.frame().sample); // So that an edit shows before the next step.
    return chart.samples();
}

void ChartsPanel::refresh() {
    const std::vector<Sample> all = samples();
    for (const Pane& pane : panes_) {
        std::vector<Curve> curves;
        for (const Entry& entry : pane.entries) {
            const bool hasValues = std::ranges::any_of(all, [&](const Sample& sample) {
                return isDefined(sample.*entry.curve.field.value);
            });
            entry.button->setVisible(hasValues || &entry == &pane.entries.front());
            if (entry.button->isChecked()) {
                curves.push_back(entry.curve);
            }
        }
        pane.chart->display(all, document_.scene().chart.marks(), curves);
    }
    showValues();
}

void ChartsPanel::showValues() {
    const Sample sample = pointed_.value_or(document_.frame().sample);
    stepLabel_->setText(pointed_ ? tr("at step %1").arg(countText(std::llround(sample.step)))
                                 : QString());
    for (const Pane& pane : panes_) {
        for (const Entry& entry : pane.entries) {
            entry.button->setText(entry.name + ' ' + numberText(sample.*entry.curve.field.value));
            // Only ever wider, so that the key does not jitter.
            entry.button->setMinimumWidth(std::max(
                entry.button->minimumWidth(), std::min(entry.button->sizeHint().width(), 130)));
        }
    }
}

} // namespace atomarium
