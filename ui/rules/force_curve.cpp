#include "ui/rules/force_curve.h"

#include "ui/render/inks.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace atomarium {

ForceCurve::ForceCurve(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    setAccessibleName(tr("Force curve"));
    setMouseTracking(true);
    setMinimumSize(210, 130);
    auto* row = new QHBoxLayout(chooser_);
    row->setContentsMargins(0, 0, 0, 0);
    moved_->setAccessibleName(tr("The species that is moved"));
    seen_->setAccessibleName(tr("The species that it sees"));
    row->addWidget(moved_, 1);
    row->addWidget(new QLabel(tr("near")));
    row->addWidget(seen_, 1);
    for (QComboBox* box : {moved_, seen_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, &ForceCurve::probe);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 4);
    column->addWidget(chooser_);
    column->addStretch();
    connect(&document, &Document::setupChanged, this, &ForceCurve::listSpecies);
    listSpecies();
}

void ForceCurve::paintEvent(QPaintEvent* /*event*/) {
    const Inks inks(isDark(palette()));
    const QRectF area = plot();
    // The push at short range dwarfs everything, so the strongest pull sets the scale.
    const double strongest = std::ranges::max(curve_, {}, &CurvePoint::pull).pull;
    const double top = 1.15 * (strongest > 0 ? strongest : 1);
    const double longest = curve_.back().distance;
    const auto place = [&](double distance, double pull) {
        return QPointF(area.left() + area.width() * distance / longest,
                       area.center().y() - area.height() / 2 * std::clamp(pull / top, -2.0, 2.0));
    };

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(area, palette().base());
    QPolygonF line;
    for (const CurvePoint& point : curve_) {
        line.append(place(point.distance, std::isfinite(point.pull) ? point.pull : -infinity));
    }
    const QPolygonF filled = QPolygonF{place(0, 0)} + line + QPolygonF{place(longest, 0)};
    for (const bool pulls : {true, false}) {
        const QColor colour = pulls ? inks.attract : inks.repel;
        const QRectF half(area.left(), pulls ? area.top() : area.center().y(), area.width(),
                          area.height() / 2);
        painter.setClipRect(half);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colour, 0.16));
        painter.drawPolygon(filled);
        painter.setPen(QPen(colour, 2));
        painter.drawPolyline(line);
        painter.drawText(half.adjusted(0, 3, -5, -3),
                         Qt::AlignRight | (pulls ? Qt::AlignTop : Qt::AlignBottom),
                         pulls ? tr("attracts") : tr("repels"));
    }
    painter.setClipping(false);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawLine(place(0, 0), place(longest, 0));

    QString caption = tr("Force against distance");
    std::optional<QPointF> marked;
    if (pointed_) {
        const CurvePoint& point = curve_[*pointed_];
        caption = tr("Distance %1: force %2")
                      .arg(numberText(point.distance, 3), numberText(point.pull, 3));
        marked = place(point.distance, std::clamp(point.pull, -top, top));
    } else if (const auto rest = restDistance()) {
        caption = tr("At rest %1 apart; strongest pull %2")
                      .arg(numberText(*rest, 3), numberText(strongest, 3));
        marked = place(*rest, 0);
    }
    painter.drawText(QRectF(0, area.bottom(), width(), height() - area.bottom()), Qt::AlignCenter,
                     caption);
    if (marked) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().windowText());
        painter.drawEllipse(*marked, 3.5, 3.5);
    }
}

void ForceCurve::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - plot().left()) / plot().width();
    pointed_ =
        static_cast<size_t>(std::clamp(share, 0.0, 1.0) * static_cast<double>(curve_.size() - 1));
    update();
}

void ForceCurve::leaveEvent(QEvent* /*event*/) {
    pointed_.reset();
    update();
}

void ForceCurve::listSpecies() {
    const std::vector<Settings>& species = document_.setup().species;
    for (QComboBox* box : {moved_, seen_}) {
        const int before = box->currentIndex();
        box->clear();
        for (const Settings& one : species) {
            box->addItem(qt(one.text("name")));
        }
        box->setCurrentIndex(std::clamp(before, 0, box->count() - 1));
    }
    chooser_->setVisible(species.size() > 1);
    probe();
}

void ForceCurve::probe() {
    const Setup& setup = document_.setup();
    const auto moved = static_cast<uint8_t>(moved_->currentIndex());
    curve_ = forceCurve(setup, moved, static_cast<uint8_t>(seen_->currentIndex()),
                        1.1 * setup.law->sight(setup, moved), 240);
    update();
}

QRectF ForceCurve::plot() const {
    return QRectF(rect()).adjusted(8, chooser_->isHidden() ? 8 : chooser_->geometry().bottom() + 6,
                                   -8, -fontMetrics().height() - 6);
}

std::optional<double> ForceCurve::restDistance() const {
    const auto turn = std::ranges::adjacent_find(
        curve_, [](const CurvePoint& a, const CurvePoint& b) { return a.pull < 0 && b.pull > 0; });
    if (turn == curve_.end()) {
        return std::nullopt;
    }
    return std::lerp(turn[0].distance, turn[1].distance,
                     turn[0].pull / (turn[0].pull - turn[1].pull));
}

} // namespace atomarium
