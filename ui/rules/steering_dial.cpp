#include "ui/rules/steering_dial.h"

#include "ui/render/inks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/number_field.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace atomarium {
namespace {

constexpr double innerDialReach = 0.62;

QString dialDegrees(double angle) {
    return numberText(qRadiansToDegrees(angle), 3) + "°";
}

} // namespace

SteeringDial::SteeringDial(Document& document, Steering keys, QWidget* parent)
    : QWidget(parent), document_(document), keys_(keys), gesture_(document) {
    setObjectName("steering-dial");
    setStatusTip(tr("The particle heads up. Drag a handle to change how it turns in a step."));
    setCursor(Qt::OpenHandCursor);
    setMinimumSize(210, 130);
    const auto refresh = [this] {
        setAccessibleName(caption());
        update();
    };
    connect(&document, &Document::setupChanged, this, refresh);
    refresh();
}

QPointF SteeringDial::handlePosition(std::string_view key) const {
    const std::vector<Handle> all = handles();
    const Handle& handle =
        *std::ranges::find_if(all, [&](const Handle& one) { return one.key == key; });
    return place(handle.from + handle.share * valueOf(handle.key), handle.reach);
}

void SteeringDial::paintEvent(QPaintEvent* /*event*/) {
    const Inks inks(isDark(palette()));
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    const double always = valueOf(keys_.always);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(quiet, 0.5), 1));
    painter.setBrush(palette().base());
    painter.drawEllipse(dial());
    if (keys_.always) {
        paintSector(painter, 0, always, innerDialReach, inks.accent);
    }
    if (keys_.perPartner) {
        const double each = valueOf(keys_.perPartner);
        paintSector(painter, always, each, 1, inks.attract);
        // Where it heads with more and more neighbours on its left.
        for (int partners = 1; partners <= 6; ++partners) {
            paintArrow(painter, always + partners * each, 0.93,
                       QPen(withAlpha(inks.attract, 1.0 / partners), 1.5));
        }
        paintArrow(painter, always, innerDialReach - 0.07, QPen(inks.accent, 2));
    }
    if (keys_.noise) {
        const double noise = valueOf(keys_.noise);
        paintSector(painter, always - noise / 2, noise, 1, inks.accent);
    }
    paintArrow(painter, 0, 0.85, QPen(palette().windowText(), 2));
    painter.setBrush(palette().windowText());
    painter.drawEllipse(dial().center(), 3, 3);
    painter.setPen(QPen(palette().windowText(), 1.5));
    painter.setBrush(palette().base());
    for (const Handle& handle : handles()) {
        painter.drawEllipse(handlePosition(handle.key), 4.5, 4.5);
    }
    painter.setPen(quiet);
    drawFittedText(painter, rect().adjusted(4, 0, -4, 0), Qt::AlignHCenter | Qt::AlignBottom,
                   caption());
}

void SteeringDial::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        dragged_ = std::ranges::min(handles(), {}, [&](const Handle& handle) {
            return QLineF(event->position(), handlePosition(handle.key)).length();
        });
        gesture_.begin();
    }
}

void SteeringDial::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged_) {
        return;
    }
    const QPointF way = event->position() - dial().center();
    const double turn = std::remainder(angleOf({-way.y(), -way.x()}) - dragged_->from, fullTurn);
    const double value = (dragged_->key == keys_.noise ? std::abs(turn) : turn) / dragged_->share;
    gesture_.update({}, parameterEdit(std::string("law.") + dragged_->key,
                                      qDegreesToRadians(std::round(qRadiansToDegrees(value)))));
}

void SteeringDial::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragged_.reset();
    gesture_.finish();
}

double SteeringDial::valueOf(const char* key) const {
    return key ? document_.setup().rules.number(key) : 0;
}

std::vector<SteeringDial::Handle> SteeringDial::handles() const {
    const double always = valueOf(keys_.always);
    std::vector<Handle> all{{keys_.always, 0, 1, innerDialReach},
                            {keys_.perPartner, always, 1, 1},
                            {keys_.noise, always, 0.5, 1}};
    std::erase_if(all, [](const Handle& handle) { return !handle.key; });
    return all;
}

QString SteeringDial::caption() const {
    return keys_.noise
               ? tr("Its neighbours' heading ± %1").arg(dialDegrees(valueOf(keys_.noise) / 2))
               : tr("Turns %1, and %2 for each neighbour")
                     .arg(dialDegrees(valueOf(keys_.always)),
                          dialDegrees(valueOf(keys_.perPartner)));
}

QRectF SteeringDial::dial() const {
    const QRectF room = QRectF(rect()).adjusted(8, 8, -8, -fontMetrics().height() - 8);
    const double side = std::min(room.width(), room.height());
    return {room.center() - QPointF(side, side) / 2, QSizeF(side, side)};
}

QPointF SteeringDial::place(double angle, double reach) const {
    const Vec2 way = direction(angle) * (reach * dial().width() / 2);
    return dial().center() - QPointF(way.y, way.x);
}

void SteeringDial::paintSector(QPainter& painter, double from, double sweep, double reach,
                               const QColor& colour) const {
    const double inset = (1 - reach) * dial().width() / 2;
    const auto sixteenths = [](double angle) { return qRound(16 * qRadiansToDegrees(angle)); };
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colour, 0.25));
    painter.drawPie(dial().adjusted(inset, inset, -inset, -inset), sixteenths(from + fullTurn / 4),
                    sixteenths(sweep));
}

void SteeringDial::paintArrow(QPainter& painter, double angle, double reach,
                              const QPen& pen) const {
    const double barb = 10 / dial().width();
    const QPointF tip = place(angle, reach);
    painter.setPen(pen);
    painter.drawLine(dial().center(), tip);
    painter.drawPolyline(QPolygonF{place(angle - 0.7 * barb / reach, reach - 1.3 * barb), tip,
                                   place(angle + 0.7 * barb / reach, reach - 1.3 * barb)});
}

} // namespace atomarium
