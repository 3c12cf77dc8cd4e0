#include "ui/sweep/axis_row.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace atomarium {
namespace {

constexpr int mostValuesOnAnAxis = 1000;

} // namespace

AxisRow::AxisRow(std::vector<SweepableKey> keys, bool optional, const Units& units)
    : keys_(std::move(keys)), optional_(optional), units_(units) {
    key_->setObjectName("key");
    key_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    key_->setMinimumContentsLength(20);
    if (optional) {
        key_->addItem(tr("Nothing else"));
    }
    for (const SweepableKey& key : keys_) {
        key_->addItem(qt(key.label));
        key_->setItemData(key_->count() - 1, plainTip(qt(key.key + "\n" + key.parameter->help)),
                          Qt::ToolTipRole);
    }
    key_->setMaxVisibleItems(16);
    key_->setCurrentIndex(optional ? 0 : static_cast<int>(likeliestToSweep(keys_)));
    setFocusProxy(key_);
    setFocusPolicy(Qt::StrongFocus);

    auto* row = new QHBoxLayout(span_);
    row->setContentsMargins({});
    const auto addField = [&](NumberField* field, const char* id, const QString& name) {
        field->setObjectName(id);
        field->setAccessibleName(name);
        field->setFixedWidth(5 * fontMetrics().height());
        row->addWidget(field);
        for (const auto signal : {&NumberField::typed, &NumberField::stepped}) {
            connect(field, signal, this, [this, field](double value) {
                field->setValue(value);
                limitCount();
                emit changed();
            });
        }
    };
    addField(from_, "from", tr("From"));
    row->addWidget(new QLabel(tr("to")));
    addField(to_, "to", tr("To"));
    count_->setObjectName("values");
    count_->setAccessibleName(tr("Number of values"));
    count_->setRange(1, mostValuesOnAnAxis);
    count_->setSuffix(tr(" values"));
    row->addWidget(count_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(key_);
    column->addWidget(span_);

    suggestSpan();
    connect(key_, &QComboBox::currentIndexChanged, this, &AxisRow::suggestSpan);
    connect(count_, &QSpinBox::valueChanged, this, &AxisRow::changed);
}

std::optional<SweepAxis> AxisRow::axis() const {
    const SweepableKey* key = chosen();
    if (!key) {
        return std::nullopt;
    }
    const auto end = [&](const NumberField* field) {
        const double value = field->value().value_or(0);
        return key->parameter->isWhole() ? std::round(value) : value;
    };
    Numbers values = evenlySpaced(end(from_), end(to_), static_cast<size_t>(count_->value()));
    if (key->parameter->isWhole()) {
        std::ranges::transform(values, values.begin(), [](double one) { return std::round(one); });
    }
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return SweepAxis{key->key, values};
}

const SweepableKey* AxisRow::chosen() const {
    const int index = key_->currentIndex() - (optional_ ? 1 : 0);
    return index < 0 ? nullptr : &keys_[static_cast<size_t>(index)];
}

void AxisRow::suggestSpan() {
    const SweepableKey* key = chosen();
    span_->setVisible(key != nullptr);
    if (key) {
        const Parameter& parameter = *key->parameter;
        const double half = key->value == 0 ? 1 : std::abs(key->value) / 2;
        Range span{key->value - half, key->value + half};
        if (!parameter.logarithmic && !parameter.slider.empty() &&
            parameter.slider.contains(key->value)) {
            span = parameter.slider;
        } else if (!parameter.genes.empty()) {
            span = parameter.genes;
        }
        from_->setUnit(units_, parameter.dimension);
        to_->setUnit(units_, parameter.dimension);
        const auto round = [factor = from_->unit().factor](double end) {
            return roundedToDigits(end * factor, 3) / factor;
        };
        from_->setValue(std::max(round(span.low), parameter.valid.low));
        to_->setValue(std::min(round(span.high), parameter.valid.high));
        limitCount();
        count_->setValue(optional_ ? 3 : 11);
    }
    emit changed();
}

void AxisRow::limitCount() {
    const SweepableKey* key = chosen();
    const double from = from_->value().value_or(0);
    const double to = to_->value().value_or(0);
    double most = from == to ? 1 : mostValuesOnAnAxis;
    if (key && key->parameter->isWhole()) {
        most = std::min(most, 1 + std::abs(std::round(to) - std::round(from)));
    }
    // A count that the span has held down follows it up again.
    const bool wasHeldDown = count_->value() == count_->maximum();
    count_->setMaximum(static_cast<int>(most));
    if (wasHeldDown) {
        count_->setValue(std::max(count_->value(), optional_ ? 3 : 11));
    }
}

} // namespace atomarium
