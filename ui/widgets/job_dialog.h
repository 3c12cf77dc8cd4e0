#pragma once

#include "engine/support/time_left.h"
#include "ui/widgets/background.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

#include <stop_token>

class QFormLayout;

namespace atomarium {

/// A dialog that plans a long job, and runs it in the background with progress and a way to stop.
class JobDialog : public QDialog {
    Q_OBJECT

public:
    /// Escape stops a running job, and closes the dialog only when there is none.
    void reject() override;

protected:
    JobDialog(const QString& title, QWidget* parent);
    /// What a job posts is dropped from here on, but the job must not read a subclass's members.
    ~JobDialog() override { stop_.request_stop(); }

    /// Closes at once, and so stops the job.
    void closeEvent(QCloseEvent* /*event*/) override { done(Rejected); }

    /// `plan` is disabled while a job runs. `view` may be null.
    void arrange(QWidget* plan, QWidget* view, const QString& startText);
    QPushButton* addButton(const char* id, const QString& text, const std::function<void()>& run);
    /// Adds a field for a whole number to a plan.
    static QSpinBox* addCountRow(QFormLayout& form, const char* id, const QString& name,
                                 std::pair<int, int> range, int value);
    [[nodiscard]] QPushButton& startButton() const { return *start_; }
    void setStartText(const QString& text);
    /// The start button was pressed.
    virtual void start() = 0;

    void run(std::function<Background::Then(const std::stop_token&)> job);
    [[nodiscard]] bool isRunning() const { return background_.isBusy(); }
    /// From a job: runs `then` on the window's thread.
    void post(const Background::Then& then);
    /// Adds the time that is left to `text`.
    void showProgress(const QString& text, double share);
    void showSteps(int64_t done, int64_t total);
    void showWritten(const QString& path, const std::vector<std::string>& remarks = {});
    void showStatus(const QString& text, bool failed = false);

private:
    void showRunning(bool running);

    QWidget* plan_ = nullptr;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* status_;
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* start_ = new QPushButton;
    QString startText_;
    TimeLeft timeLeft_;
    std::stop_source stop_;
    Background background_;
};

} // namespace atomarium
