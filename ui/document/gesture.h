#pragma once

#include "ui/document/document.h"

#include <QTimer>

namespace atomarium {

/// A drag, a brush stroke or a burst of key presses: many updates and one history entry. Any other
/// command on the document ends it.
class Gesture {
public:
    explicit Gesture(Document& document);

    void begin();
    /// Begins unless it is open, and finishes by itself after a pause. For input that has no end
    /// of its own, such as a wheel. Returns whether it began.
    bool prolong();
    [[nodiscard]] bool isOpen() const { return id_ != 0 && document_.openGesture_ == id_; }

    /// Replaces what the gesture has done so far. Does nothing once it has ended.
    void update(const QString& label, EditFunction function);
    /// Adds to what the gesture has done, while the scene runs on.
    void touch(const QString& label, EditFunction function);
    void finish();
    void cancel();

private:
    Document& document_;
    GestureId id_ = 0;
    QTimer idle_;
};

} // namespace atomarium
