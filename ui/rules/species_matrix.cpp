#include "ui/rules/species_matrix.h"

#include "engine/editing/matrix_edits.h"
#include "ui/render/inks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/number_field.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

#include <fmt/format.h>

namespace atomarium {

namespace {

/// A drag of this many pixels crosses the parameter's whole span.
constexpr double dragSpan = 200;
constexpr double notchesPerSpan = 20;

/// Rounds to hundredths, or to thousandths within a span that would have too few of those.
double onGrain(double value, Range span) {
    const double perGrain = span.high - span.low < 0.5 ? 1000 : 100;
    return std::round(perGrain * value) / perGrain;
}

} // namespace

SpeciesMatrix::SpeciesMatrix(Document& document, const Parameter& parameter, QWidget* parent)
    : QWidget(parent), document_(document), parameter_(&parameter), gesture_(document) {
    setObjectName("species-matrix");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(210, 130);
    setParameter(parameter);
    connect(&document, &Document::setupChanged, this, [this] {
        pointed_ = pointed_ && std::max(pointed_->row, pointed_->column) < speciesCount()
                       ? pointed_
                       : std::nullopt;
        choose({std::min(chosen_.row, speciesCount() - 1),
                std::min(chosen_.column, speciesCount() - 1)});
    });
}

void SpeciesMatrix::setParameter(const Parameter& parameter) {
    parameter_ = &parameter;
    setAccessibleName(qt(parameter.label));
    setStatusTip(tr("Drag or scroll a cell, or a dot for its row or column. Double click to type. "
                    "Keys: arrows, +, −, Enter, L."));
    update();
}

QRectF SpeciesMatrix::rectOf(Cell cell) const {
    const double margin = 18;
    const double height = this->height() - fontMetrics().height() - 4 - margin;
    const double count = speciesCount();
    const double tall = std::min(44.0, height / count);
    const double wide = std::min(1.8 * tall, (width() - 2 * margin - 8) / count);
    const QPointF corner((width() - wide * count) / 2, margin);
    return {cell.column < 0 ? corner.x() - margin : corner.x() + cell.column * wide,
            cell.row < 0 ? 0 : corner.y() + cell.row * tall,
            cell.column < 0 || cell.column == speciesCount() ? margin : wide,
            cell.row < 0 ? margin : tall};
}

void SpeciesMatrix::copy() const {
    QGuiApplication::clipboard()->setText(
        qt(matrixText(document_.setup().filledMatrix(parameter_->key))));
}

void SpeciesMatrix::paste() {
    document_.edit(tr("Paste %1").arg(qt(parameter_->label)),
                   [key = parameter_->key,
                    text = QGuiApplication::clipboard()->text().toStdString()](Edit& edit) {
                       pasteMatrix(edit.scene.setup, key, matrixFromText(text));
                   });
}

bool SpeciesMatrix::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::Paste) ||
            key->keyCombination() == QKeyCombination(Qt::Key_L)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void SpeciesMatrix::paintEvent(QPaintEvent* /*event*/) {
    const Setup& setup = document_.setup();
    const Matrix matrix = setup.filledMatrix(parameter_->key);
    const int count = speciesCount();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    drawFittedText(painter, rect().adjusted(4, 0, -4, 0), Qt::AlignHCenter | Qt::AlignBottom,
                   caption());
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    for (int row = 0; row < count; ++row) {
        const auto species = static_cast<size_t>(row);
        const QColor colour(qt(setup.species[species].text("color")));
        painter.setPen(colour.darker(140)); // Or a white species would vanish.
        painter.setBrush(colour);
        const double radius = std::min(6.0, 0.42 * rectOf({0, 0}).height());
        painter.drawEllipse(rectOf({row, -1}).center(), radius, radius);
        painter.drawEllipse(rectOf({-1, row}).center(), radius, radius);
        QRect lock(0, 0, qRound(2.4 * radius), qRound(2.4 * radius));
        lock.moveCenter(rectOf({row, count}).center().toPoint());
        const bool locked = setup.isLocked(species);
        themedIcon(locked ? "lock" : "unlock")
            .paint(&painter, lock, Qt::AlignCenter, locked ? QIcon::Normal : QIcon::Disabled);
        for (int column = 0; column < count; ++column) {
            paintValue(painter, rectOf({row, column}),
                       matrix.at(species, static_cast<size_t>(column)).value());
        }
    }
    const auto outline = [&](Cell cell, const QPen& pen) {
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rectOf({std::max(cell.row, 0), std::max(cell.column, 0)}) |
                         rectOf({cell.row < 0 ? count - 1 : cell.row,
                                 cell.column < 0 ? count - 1 : cell.column}));
    };
    if (pointed_ && pointed_->column < count) {
        outline(*pointed_, QPen(palette().windowText(), 1));
    }
    outline(chosen_, QPen(hasFocus() ? palette().highlight() : palette().windowText(), 2));
}

void SpeciesMatrix::mousePressEvent(QMouseEvent* event) {
    const auto cell = cellAt(event->position());
    if (!cell || event->button() != Qt::LeftButton) {
        return;
    }
    if (cell->column == speciesCount()) {
        toggleLock(cell->row);
        return;
    }
    choose(*cell);
    grip_ = event->position();
    gesture_.begin();
    if (parameter_->kind == Kind::FlagMatrix) {
        grip_.reset();
        gesture_.update({}, change([flipped = 1 - valueOf(*cell)](double) { return flipped; }));
    }
}

void SpeciesMatrix::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_) {
        pointed_ = cellAt(event->position());
        const bool drags =
            pointed_ && pointed_->column < speciesCount() && parameter_->kind != Kind::FlagMatrix;
        setCursor(drags ? Qt::SizeVerCursor : Qt::ArrowCursor);
        update();
    } else if (const QPointF way = event->position() - *grip_; way.manhattanLength() > 2) {
        shiftBy((way.x() - way.y()) / dragSpan);
    }
}

void SpeciesMatrix::mouseReleaseEvent(QMouseEvent* /*event*/) {
    grip_.reset();
    gesture_.finish();
}

void SpeciesMatrix::mouseDoubleClickEvent(QMouseEvent* event) {
    if (cellAt(event->position()) == chosen_ && parameter_->kind != Kind::FlagMatrix) {
        askForValue();
    } else {
        mousePressEvent(event);
    }
}

void SpeciesMatrix::wheelEvent(QWheelEvent* event) {
    if (const auto cell = cellAt(event->position()); cell && cell->column < speciesCount()) {
        choose(*cell);
        nudge(event->angleDelta().y() / 120.0);
    }
}

void SpeciesMatrix::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int right = (key == Qt::Key_Right) - (key == Qt::Key_Left);
    const int down = (key == Qt::Key_Down) - (key == Qt::Key_Up);
    if (right != 0 || down != 0) {
        pointed_.reset();
        choose({std::clamp(chosen_.row + down, -1, speciesCount() - 1),
                std::clamp(chosen_.column + right, -1, speciesCount() - 1)});
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        nudge(key == Qt::Key_Minus ? -1 : 1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        askForValue();
    } else if (key == Qt::Key_L) {
        toggleLock(chosen_.row);
    } else if (key == Qt::Key_Escape && grip_) {
        gesture_.cancel();
    } else if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SpeciesMatrix::leaveEvent(QEvent* /*event*/) {
    pointed_.reset();
    update();
}

std::optional<SpeciesMatrix::Cell> SpeciesMatrix::cellAt(QPointF point) const {
    const QRectF first = rectOf({0, 0});
    const auto index = [](double cells, int last) {
        return static_cast<int>(std::clamp<double>(std::floor(cells), -1, last));
    };
    const Cell cell{index((point.y() - first.top()) / first.height(), speciesCount() - 1),
                    index((point.x() - first.left()) / first.width(), speciesCount())};
    return rectOf(cell).contains(point) && cell != Cell{-1, speciesCount()} ? std::optional(cell)
                                                                            : std::nullopt;
}

double SpeciesMatrix::valueOf(Cell cell) const {
    return document_.setup()
        .filledMatrix(parameter_->key)
        .at(static_cast<size_t>(std::max(cell.row, 0)),
            static_cast<size_t>(std::max(cell.column, 0)))
        .value();
}

QString SpeciesMatrix::nameOf(Cell cell) const {
    const auto name = [this](int species) {
        return species < 0
                   ? tr("all")
                   : qt(document_.setup().species[static_cast<size_t>(species)].text("name"));
    };
    return tr("%1 toward %2").arg(name(cell.row), name(cell.column));
}

QString SpeciesMatrix::caption() const {
    const Cell cell = pointed_.value_or(chosen_);
    if (cell.column == speciesCount()) {
        return tr("Locked rows survive rolls and breeding.");
    }
    return cell.row < 0 || cell.column < 0 ? nameOf(cell)
                                           : nameOf(cell) + ": " + numberText(valueOf(cell), 3);
}

EditFunction SpeciesMatrix::change(std::function<double(double)> next) const {
    return [next = std::move(next), cell = chosen_, key = parameter_->key,
            label = tr("Change %1: %2").arg(qt(parameter_->label), nameOf(chosen_))](Edit& edit) {
        edit.label = label;
        changeCells(edit.scene.setup, key, [&](size_t row, size_t column, double value) {
            const bool meant = (cell.row < 0 || std::cmp_equal(row, cell.row)) &&
                               (cell.column < 0 || std::cmp_equal(column, cell.column));
            return meant ? next(value) : value;
        });
    };
}

void SpeciesMatrix::paintValue(QPainter& painter, const QRectF& rect, double value) const {
    const Inks inks(isDark(palette()));
    const Range span = parameter_->slider;
    const double strength = std::min(1.0, std::abs(value) / std::max(-span.low, span.high));
    const QColor& ofSign = value < 0 ? inks.repel : inks.attract;
    const QColor colour = blend(palette().color(QPalette::Base),
                                span.low < 0 ? ofSign : inks.accent, 0.9 * std::pow(strength, 0.7));
    const double gap = rect.height() > 6 ? 0.5 : 0;
    painter.fillRect(rect.adjusted(gap, gap, -gap, -gap), colour);
    if (rect.height() < 11) {
        return;
    }
    // The sign shows in text too, for those who cannot tell the two colours apart.
    QString text = parameter_->kind == Kind::FlagMatrix
                       ? QString(value > 0 ? "✓" : "")
                       : numberText(onGrain(value, span), std::abs(value) < 1 ? 2 : 3);
    if (painter.fontMetrics().horizontalAdvance(text) > rect.width() - 2) {
        text = value < 0 ? "−" : "";
    }
    painter.setPen(QColor(qGray(colour.rgb()) > 125 ? "#10141a" : "#f2f4f7"));
    painter.drawText(rect, Qt::AlignCenter, text);
}

void SpeciesMatrix::choose(Cell cell) {
    if (std::exchange(chosen_, cell) != cell) {
        gesture_.finish();
        if (cell.row >= 0 && cell.column >= 0) {
            emit pairChosen(cell.row, cell.column);
        }
    }
    update();
}

void SpeciesMatrix::shiftBy(double share) {
    const Range span = parameter_->slider;
    const double shift = parameter_->kind == Kind::FlagMatrix ? share * notchesPerSpan
                                                              : share * (span.high - span.low);
    // A drag stops at the end of the usual span. A value beyond that can be typed.
    gesture_.update({}, change([shift, span](double value) {
                        return std::clamp(onGrain(value + shift, span), std::min(span.low, value),
                                          std::max(span.high, value));
                    }));
}

void SpeciesMatrix::nudge(double notches) {
    nudged_ = gesture_.prolong() ? notches : nudged_ + notches;
    shiftBy(nudged_ / notchesPerSpan);
}

void SpeciesMatrix::askForValue() {
    askForNumber(this, qt(parameter_->label), plainTip(nameOf(chosen_)), valueOf(chosen_),
                 /*whole=*/false, [this](double typed) {
                     if (parameter_->valid.contains(typed)) {
                         document_.edit({}, change([typed](double) { return typed; }));
                     } else {
                         emit document_.failed(tr("%1 must be from %2 to %3.")
                                                   .arg(qt(parameter_->label),
                                                        numberText(parameter_->valid.low),
                                                        numberText(parameter_->valid.high)));
                     }
                 });
}

void SpeciesMatrix::toggleLock(int species) {
    if (species >= 0) {
        document_.setParameter(fmt::format("species.{}.locked", species),
                               !document_.setup().isLocked(static_cast<size_t>(species)));
    }
}

} // namespace atomarium
