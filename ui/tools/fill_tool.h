#pragma once

#include "engine/scene/box.h"
#include "ui/tools/tool.h"
#include "ui/widgets/number_field.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include <set>

namespace atomarium {

/// Fills a dragged rectangle, disc, ring, word or picture with atoms.
class FillTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] Description description() const override;
    [[nodiscard]] QString hint() const override;
    void addOptions(QBoxLayout* bar) override;
    void paint(QPainter& painter, const Inks& inks) override;

    /// With a stamp, it places copies of that at random turns.
    void setStamp(std::optional<Stamp> stamp);
    /// The file for the shape Picture.
    void setPicture(const QString& path);

signals:
    /// Its own menu has chosen something else to fill with.
    void stampReplaced();

private:
    void press() override;
    void drag() override;
    void release() override;

    void addTextAndPicture(QBoxLayout* bar);
    /// Whether the region is dragged from corner to corner, and not from its centre.
    [[nodiscard]] bool hasCorners() const;
    /// Empty while the region has no area, or lacks its text or picture.
    [[nodiscard]] std::optional<Settings> dragged() const;
    [[nodiscard]] Numbers mix() const;
    void fill(bool finished);
    void listSpecies(QMenu* menu);
    void showOptions();

    QComboBox* shape_ = nullptr;
    QComboBox* arrangement_ = nullptr;
    QComboBox* measure_ = nullptr;
    QLineEdit* text_ = nullptr;
    QToolButton* pictureButton_ = nullptr;
    QString font_;
    QString picture_;
    NumberField* hole_ = nullptr;
    NumberField* spacing_ = nullptr;
    NumberField* count_ = nullptr;
    NumberField* temperature_ = nullptr;
    QToolButton* mixButton_ = nullptr;
    /// As it was when the drag began, since the preview may fit it to a lattice.
    std::optional<Box> box_;
    /// Empty for the palette's current species, or with a picture, for all.
    std::set<size_t> mix_;
    std::optional<Stamp> stamp_;
};

} // namespace atomarium
