#include "ui/document/gesture.h"

namespace atomarium {

Gesture::Gesture(Document& document) : document_(document) {
    idle_.setSingleShot(true);
    idle_.setInterval(500);
    QObject::connect(&idle_, &QTimer::timeout, &idle_, [this] { finish(); });
}

void Gesture::begin() {
    idle_.stop();
    document_.send(&Session::finishGesture);
    id_ = document_.openGesture_ = ++document_.lastGesture_;
}

bool Gesture::prolong() {
    const bool begins = !isOpen();
    if (begins) {
        begin();
    }
    idle_.start();
    return begins;
}

void Gesture::update(const QString& label, EditFunction function) {
    if (isOpen()) {
        document_.sendEdit(label, std::move(function), id_);
    }
}

void Gesture::touch(const QString& label, EditFunction function) {
    if (isOpen()) {
        document_.send([label, function = std::move(function),
                        id = id_](Session& session) { session.touch(label, function, id); },
                       id_);
        document_.openGesture_ = id_;
    }
}

void Gesture::finish() {
    if (isOpen()) {
        document_.send(&Session::finishGesture);
    }
}

void Gesture::cancel() {
    if (isOpen()) {
        document_.send(&Session::cancelGesture);
    }
}

} // namespace atomarium
