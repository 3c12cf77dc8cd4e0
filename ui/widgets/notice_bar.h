#pragma once

#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>

#include <functional>

namespace atomarium {

/// A message that does not get in the way, and stays until it is closed or replaced.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    enum class Tone : uint8_t { Note, Warning, Failure };

    struct Choice {
        const char* id;
        QString text;
        std::function<void()> run;
    };

    explicit NoticeBar(QWidget* parent = nullptr);

    /// Each of the `choices` is a button that also closes the bar.
    void announce(Tone tone, const QString& text, const QList<Choice>& choices = {});
    /// For a panel of its own: notes of any length, from the top, and no icon.
    void becomePage();
    /// Empty while it is closed.
    [[nodiscard]] QString text() const { return isHidden() ? QString() : text_; }
    [[nodiscard]] Tone tone() const { return tone_; }

signals:
    void announced();
    /// The user has closed it without making a choice.
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Note;
    QString text_;
    bool isPage_ = false;
    QLabel* label_ = new QLabel;
    QHBoxLayout* choices_ = new QHBoxLayout;
};

} // namespace atomarium
