#include "ui/charts/chart_pane.h"

#include "engine/measure/statistics.h"
#include "ui/charts/plots.h"
#include "ui/render/inks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/icons.h"

#include <QPainter>

namespace atomarium {

namespace {

QIcon keyIcon(const QColor& colour) {
    QIcon icon;
    for (const QIcon::State state : {QIcon::On, QIcon::Off}) {
        QPixmap dot(20, 20);
        dot.fill(Qt::transparent);
        QPainter painter(&dot);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour, 3));
        painter.setBrush(state == QIcon::On ? QBrush(colour) : QBrush());
        painter.drawEllipse(3, 3, 14, 14);
        painter.end();
        icon.addPixmap(dot, QIcon::Normal, state);
    }
    return icon;
}

/// The value at the first point from `step` on, or the last.
double valueNear(const Plot::Series& series, std::optional<double> step) {
    if (series.points.empty()) {
        return undefined;
    }
    return std::lower_bound(series.points.begin(), series.points.end() - 1, step.value_or(infinity),
                            [](const Plot::Point& point, double x) { return point.x < x; })
        ->y;
}

} // namespace

ChartPane::ChartPane(const QString& id, bool byStep, QWidget* parent)
    : QWidget(parent), findings_(quietLabel()) {
    setObjectName(id);
    QWidget* body = nullptr;
    if (byStep) {
        body = timeChart_ = new TimeChart;
        body->setStatusTip(tr("Against the step. Drag for a mean and a fit. The wheel zooms, a "
                              "right drag pans, a double click shows all."));
        connect(timeChart_, &TimeChart::marked, this, &ChartPane::redraw);
    } else {
        body = plotView_ = new PlotView;
        plotView_->setCaptions(ChartView::Captions::NameOfX); // The header has the rest.
    }
    findings_->setObjectName("findings");
    findings_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    findings_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    findings_->setIndent(6);
    findings_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(makeHeader());
    column->addWidget(body, 1);
    column->addWidget(findings_);

    if (timeChart_) {
        QAction* logarithmic =
            addCommand(menu_,
                       {"logarithmic",
                        tr("&Logarithmic Scale"),
                        {},
                        {},
                        tr("Logarithmic scale. Values of 0 and below are left out.")},
                       [] {});
        logarithmic->setCheckable(true);
        connect(logarithmic, &QAction::toggled, timeChart_, &TimeChart::setLogarithmic);
    }
    addCommand(menu_, {"keep-curves", tr("&Keep Curves for Comparison")},
               [this] { emit keepWanted(true); });
    QAction* forget = addCommand(menu_, {"forget-curves", tr("&Forget Kept Curves")},
                                 [this] { emit keepWanted(false); });
    connect(menu_, &QMenu::aboutToShow, this,
            [this, forget] { forget->setEnabled(!kept_.empty()); });
    addCommand(menu_, {"export-chart", tr("&Export…"), {}, "export"},
               [this] { emit exportWanted(); });
}

void ChartPane::display(Plot plot, std::vector<ChartMark> marks, const Unit& stepTime) {
    plot_ = std::move(plot);
    marks_ = std::move(marks);
    stepTime_ = stepTime;
    while (key_.size() < plot_.series.size()) {
        QToolButton* button = key_.emplace_back(new QToolButton);
        button->setProperty("flat", true);
        button->setIconSize({10, 10});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setCheckable(true);
        button->setChecked(true);
        button->setToolTip(tr("Show or hide this curve"));
        connect(button, &QToolButton::toggled, this, &ChartPane::redraw);
        keyRoom_->layout()->addWidget(button);
    }
    for (size_t i = 0; i < key_.size(); ++i) {
        key_[i]->setVisible(i < plot_.series.size() && !plot_.series[i].name.isEmpty());
        if (i < plot_.series.size()) {
            key_[i]->setIcon(keyIcon(plot_.series[i].colour));
        }
    }
    setAccessibleName(plot_.yLabel);
    redraw();
}

Plot ChartPane::present() const {
    Plot plot = plot_;
    plot.series.clear();
    for (size_t i = 0; i < plot_.series.size(); ++i) {
        if (key_[i]->isChecked()) {
            plot.series.push_back(plot_.series[i]);
        }
    }
    return plot;
}

Plot ChartPane::shown() const {
    Plot plot = present();
    for (Plot::Series series : kept_) {
        series.name = tr("%1, earlier").arg(series.name.isEmpty() ? plot_.yLabel : series.name);
        plot.series.push_back(std::move(series));
    }
    return plot;
}

void ChartPane::point(std::optional<double> step) {
    pointed_ = step;
    showKey();
}

void ChartPane::showEnlarged(bool enlarged) {
    enlarge_->setIcon(themedIcon(enlarged ? "shrink" : "full-screen"));
    describeControl(enlarge_, enlarged ? tr("Back to all charts (Esc)") : tr("Enlarge this chart"));
}

void ChartPane::changeEvent(QEvent* event) {
    if (auto* chart = findChild<ChartView*>(); chart && event->type() == QEvent::FontChange) {
        QFont small;
        small.setPointSizeF(font().pointSizeF() * ChartView::typeScale);
        chart->setFont(small);
        redraw();
    }
}

void ChartPane::resizeEvent(QResizeEvent* /*event*/) {
    showKey();
}

QLayout* ChartPane::makeHeader() {
    title_->setTextFormat(Qt::PlainText);
    title_->setContentsMargins(6, 2, 2, 2);
    (new FlowLayout(0, keyRoom_))->addWidget(title_);
    enlarge_ = iconButton("enlarge-chart", {}, {}, [this] { emit enlargeToggled(); });
    enlarge_->setIconSize({13, 13});
    showEnlarged(false);
    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(keyRoom_, 1);
    header->addWidget(enlarge_, 0, Qt::AlignTop);
    QToolButton* more =
        iconButton("chart-menu", "more", tr("Edit, compare, export or remove this chart"), [] {});
    more->setIconSize({13, 13});
    connect(more, &QToolButton::clicked, this,
            [this, more] { menu_->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    header->addWidget(more, 0, Qt::AlignTop);
    return header;
}

void ChartPane::redraw() {
    Plot plot = shown();
    if (timeChart_) {
        if (auto fit = analyse(plot)) {
            plot.series.push_back(std::move(*fit));
        }
        timeChart_->display(std::move(plot), marks_);
    } else {
        plotView_->setPlot(std::move(plot));
    }
    showKey();
}

void ChartPane::showKey() {
    constexpr int aroundKey = 24;
    const QFontMetrics metrics = fontMetrics();
    // Only a name that a user has typed can be so long.
    const auto bounded = [&](const QString& name) {
        return metrics.elidedText(name, Qt::ElideMiddle, 28 * metrics.height());
    };
    const int numberWidth = timeChart_ ? metrics.horizontalAdvance(" -0.0000") : 0;
    const QString unit = plot_.unit.isEmpty() ? QString() : " (" + plot_.unit + ')';
    title_->setText(bounded(plot_.title) + unit);
    title_->setVisible(!plot_.title.isEmpty());
    int widest = plot_.title.isEmpty() ? 0 : title_->sizeHint().width();
    int wanted = widest;
    for (const Plot::Series& series : plot_.series) {
        const int named = metrics.horizontalAdvance(bounded(series.name)) + aroundKey;
        widest =
            std::max(widest, named + (plot_.title.isEmpty() ? metrics.horizontalAdvance(unit) : 0));
        wanted += named + numberWidth + metrics.horizontalAdvance(' ' + plot_.unit);
    }
    keyRoom_->setMinimumWidth(widest);
    // Where names and values do not both fit, the values show under the pointer and else the names.
    const bool roomy = timeChart_ && wanted <= keyRoom_->width();
    for (size_t i = 0; i < plot_.series.size(); ++i) {
        const Plot::Series& series = plot_.series[i];
        const double value = valueNear(series, pointed_);
        // Without a title or values, the last name has the unit.
        const bool hasUnit = plot_.title.isEmpty() && !roomy && i + 1 == plot_.series.size();
        QString text = bounded(series.name) + (hasUnit ? unit : QString());
        // A set width keeps the key from jittering as the digits change.
        int wide = std::max(metrics.horizontalAdvance(text), numberWidth);
        if (roomy) {
            if (!text.isEmpty() && text.back().isDigit()) {
                text += " ="; // Else the name's number would run into the value.
            }
            wide = metrics.horizontalAdvance(text + ' ' + plot_.unit) + numberWidth;
            text += ' ' + quantityText(value, {1, plot_.unit.toStdString()});
        } else if (timeChart_ && pointed_) {
            text = numberText(value, 4);
        }
        key_[i]->setText(plainMenuText(text));
        key_[i]->setFixedSize(std::max(wide, metrics.horizontalAdvance(text)) + aroundKey,
                              metrics.height() + 4);
    }
    if (timeChart_) {
        timeChart_->setReadingOfX(pointed_ ? tr("Step %1").arg(countText(std::llround(*pointed_)))
                                           : QString());
    }
}

std::optional<Plot::Series> ChartPane::analyse(const Plot& plot) {
    const auto range = timeChart_->markedRange();
    std::vector<Vec2> points;
    for (const Plot::Point& point :
         range && !plot.series.empty() ? plot.series.front().points : std::vector<Plot::Point>()) {
        if (range->contains(point.x) && isDefined(point.y)) {
            points.push_back({point.x, point.y});
        }
    }
    findings_->setVisible(points.size() > 1);
    if (points.size() < 2) {
        return std::nullopt;
    }
    const Unit unit{1, (plot.unit + plot.series.front().unit).toStdString()};
    const QString mean =
        tr("%1: mean %2.").arg(plot.series.front().name, quantityText(meanOver(points), unit));
    const auto decay = fitDecay(points);
    if (!decay) {
        findings_->setText(
            mean + ' ' +
            tr("Slope %1 per %2.")
                .arg(quantityText(slopeOf(points) / stepTime_.factor, unit, 3),
                     stepTime_.symbol.empty() ? tr("unit of time") : qt(stepTime_.symbol)));
        return std::nullopt;
    }
    findings_->setText(mean + ' ' +
                       tr("Decay time %1 (%2 steps), toward %3.")
                           .arg(quantityText(decay->time, stepTime_), numberText(decay->time),
                                quantityText(decay->level, unit, 3)));
    Plot::Series fit{{}, palette().color(QPalette::WindowText), Plot::Series::Style::Dashed};
    for (const Vec2 point : points) {
        fit.points.push_back(
            {point.x,
             decay->level + decay->height * std::exp((points.front().x - point.x) / decay->time)});
    }
    return fit;
}

} // namespace atomarium
