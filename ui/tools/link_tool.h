#pragma once

#include "ui/tools/tool.h"

#include <QComboBox>

#include <vector>

namespace atomarium {

/// Links the atoms that a stroke passes through. A stroke that starts beside the atoms cuts links.
class LinkTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] Description description() const override;
    [[nodiscard]] QString hint() const override;
    void addOptions(QBoxLayout* bar) override;
    void paint(QPainter& painter, const Inks& inks) override;

private:
    enum class Style : uint8_t { Rod, SlackRod, Spring, PseudoSpring };

    void press() override;
    void drag() override;
    void release() override;

    QComboBox* style_ = nullptr;
    std::vector<AtomId> chain_;
};

} // namespace atomarium
