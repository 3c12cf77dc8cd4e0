#pragma once

#include "ui/document/document.h"

#include <QLabel>
#include <QSlider>

namespace atomarium {

/// A slider over the steps of the run so far.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(Document& document, QWidget* parent = nullptr);

private:
    void refresh();

    Document& document_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* first_;
    QLabel* last_;
    int64_t firstStep_ = 0;
    /// More than 1 only for a run too long for the slider's integers.
    int64_t stepsPerPosition_ = 1;
};

} // namespace atomarium
