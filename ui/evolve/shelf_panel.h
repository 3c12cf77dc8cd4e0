#pragma once

#include "ui/document/gesture.h"
#include "ui/widgets/background.h"

#include <QComboBox>
#include <QLabel>
#include <QPixmap>

#include <stop_token>

class QToolButton;

namespace atomarium {

class ShelfTiles;
class Throttle;
class ValueSlider;

/// The rules that the scene has had, newest first. Each has a picture of a short trial.
class ShelfPanel : public QWidget {
    Q_OBJECT

public:
    explicit ShelfPanel(Document& document, QWidget* parent = nullptr);
    ~ShelfPanel() override { stop_.request_stop(); }

    /// Stars the scene's present rules, which go on the shelf if they are not there.
    static void keepPresentRules(Document& document);

signals:
    /// The scene's shelf has got its first entry.
    void stocked();

private:
    using Rules = std::shared_ptr<const Setup>;

    QLayout* makeButtons();
    QLayout* makeMorph();
    void followSetup();
    void refresh();
    void fillEnd(QComboBox& end, const Rules& chosen);
    void showMorph();
    void drawNextPicture();
    void forgetPictures();
    /// Changes the entry that is on show in this row, wherever it stands by then.
    void editEntry(int row, const QString& label,
                   const std::function<void(Scene&, size_t index)>& change);
    void recall(int row);
    void toggleStar(int row);
    void morph(double share);

    Document& document_;
    ShelfTiles* tiles_;
    QLabel* summary_;
    QToolButton* star_ = nullptr;
    QToolButton* remove_ = nullptr;
    QComboBox* fromBox_ = new QComboBox;
    QComboBox* toBox_ = new QComboBox;
    ValueSlider* share_;
    Throttle* throttle_;
    Gesture gesture_;
    bool stocked_ = false;
    /// In the order of the tiles.
    std::vector<ShelvedRules> shown_;
    /// The ends of the morph.
    Rules from_;
    Rules to_;
    std::map<Rules, QPixmap> pictures_;
    /// What the pictures were drawn with: the law, the species' colours and the look.
    std::vector<Value> picturesLook_;
    /// What the rules are tried on. A job makes it, since the scene may be large.
    std::optional<Scene> trial_;
    std::stop_source stop_;
    Background background_;
};

} // namespace atomarium
