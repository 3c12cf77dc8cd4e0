#pragma once

#include <QListWidget>

namespace atomarium {

/// A row of pictures that show how a sweep's runs have ended, in the order of the runs.
class RunStrip : public QListWidget {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{96, 72};
    /// A larger sweep has pictures of only so many runs, evenly spread.
    static constexpr size_t mostPictures = 1000;

    RunStrip();

    void add(size_t run, const QImage& picture, const QString& caption, const QString& name);
    /// Frames the run's picture, if it has one.
    void choose(size_t run);

signals:
    void chosen(size_t run);
    void openWanted();

private:
    /// Of the items.
    std::vector<size_t> runs_;
};

} // namespace atomarium
