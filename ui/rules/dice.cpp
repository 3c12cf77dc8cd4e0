#include "ui/rules/dice.h"

#include <QRandomGenerator>

namespace atomarium {

namespace {

QRandomGenerator& dice() {
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}

} // namespace

uint32_t freshSeed() {
    return dice().bounded(1'000'000U);
}

void loadDice(uint32_t seed) {
    dice().seed(seed);
}

} // namespace atomarium
