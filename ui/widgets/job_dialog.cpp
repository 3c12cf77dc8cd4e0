#include "ui/widgets/job_dialog.h"

#include "ui/render/inks.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QFormLayout>

namespace atomarium {

JobDialog::JobDialog(const QString& title, QWidget* parent)
    : QDialog(parent), status_(quietLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    status_->setObjectName("status");
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    status_->setAlignment(Qt::AlignTop);
    status_->setMinimumHeight(2 * fontMetrics().height());
    start_->setObjectName("start");
    buttons_->addButton(start_, QDialogButtonBox::ActionRole);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(start_, &QPushButton::clicked, this, [this] { isRunning() ? reject() : start(); });
}

void JobDialog::reject() {
    if (isRunning()) {
        stop_.request_stop();
    } else {
        QDialog::reject();
    }
}

void JobDialog::arrange(QWidget* plan, QWidget* view, const QString& startText) {
    plan_ = plan;
    plan->layout()->setContentsMargins(0, 0, view ? 8 : 0, 0);
    auto* top = new QHBoxLayout;
    top->addWidget(plan);
    if (view) {
        top->addWidget(view, 1);
    }
    auto* column = new QVBoxLayout(this);
    column->addLayout(top, 1);
    column->addWidget(progress_);
    column->addWidget(status_);
    column->addWidget(buttons_);
    start_->setDefault(true);
    startText_ = startText;
    showRunning(false);
}

QPushButton* JobDialog::addButton(const char* id, const QString& text,
                                  const std::function<void()>& run) {
    QPushButton* button = buttons_->addButton(text, QDialogButtonBox::ActionRole);
    button->setObjectName(id);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

QSpinBox* JobDialog::addCountRow(QFormLayout& form, const char* id, const QString& name,
                                 std::pair<int, int> range, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(id);
    box->setRange(range.first, range.second);
    box->setValue(value);
    form.addRow(name, box);
    return box;
}

void JobDialog::setStartText(const QString& text) {
    startText_ = text;
    if (!isRunning()) {
        start_->setText(text);
    }
}

void JobDialog::run(std::function<Background::Then(const std::stop_token&)> job) {
    stop_ = {};
    timeLeft_ = TimeLeft();
    showStatus(tr("Starting…"));
    showRunning(true);
    background_.start(
        [this, job = std::move(job), stop = stop_.get_token()]() -> Background::Then {
            return [this, then = job(stop)] {
                showRunning(false);
                then();
            };
        },
        [this](const QString& message) {
            showRunning(false);
            showStatus(message, /*failed=*/true);
        });
}

void JobDialog::post(const Background::Then& then) {
    QMetaObject::invokeMethod(&background_, then, Qt::QueuedConnection);
}

void JobDialog::showProgress(const QString& text, double share) {
    progress_->setRange(0, 1000);
    progress_->setValue(static_cast<int>(1000 * share));
    timeLeft_.note(share);
    showStatus(qt(timeLeft_.after(text.toStdString())));
}

void JobDialog::showSteps(int64_t done, int64_t total) {
    showProgress(tr("Step %1 of %2").arg(countText(done), countText(total)),
                 static_cast<double>(done) / static_cast<double>(std::max<int64_t>(1, total)));
}

void JobDialog::showWritten(const QString& path, const std::vector<std::string>& remarks) {
    QString report = tr("Wrote %1.").arg(path);
    for (const std::string& remark : remarks) {
        report += ' ' + qt(remark);
    }
    showStatus(report);
}

void JobDialog::showStatus(const QString& text, bool failed) {
    QPalette colours;
    if (failed) {
        colours.setColor(QPalette::PlaceholderText, Inks(isDark(palette())).repel);
    }
    status_->setPalette(colours);
    status_->setText(text);
}

void JobDialog::showRunning(bool running) {
    if (running) {
        start_->setFocus();
    }
    plan_->setEnabled(!running);
    buttons_->button(QDialogButtonBox::Close)->setEnabled(!running);
    start_->setText(running ? tr("&Stop") : startText_);
    progress_->setRange(0, running ? 0 : 1);
    progress_->reset();
}

} // namespace atomarium
