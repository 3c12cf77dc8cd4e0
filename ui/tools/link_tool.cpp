#include "ui/tools/link_tool.h"

#include "engine/editing/link_edits.h"
#include "ui/tools/tool_options.h"

#include <QPainter>

namespace atomarium {

Tool::Description LinkTool::description() const {
    return {"link-tool", tr("Link"), Qt::Key_L, "link"};
}

QString LinkTool::hint() const {
    return tr("Drag from atom to atom to link them. Drag across links to cut them; click one to "
              "inspect it.");
}

void LinkTool::addOptions(QBoxLayout* bar) {
    style_ = addChoice(bar, "link-style", tr("The kind of link"),
                       {tr("Rod"), tr("Rod with slack"), tr("Spring"), tr("Pseudo-spring")});
    style_->setItemData(static_cast<int>(Style::PseudoSpring),
                        tr("Its two ends want different lengths, so the pair drives itself along."),
                        Qt::ToolTipRole);
}

void LinkTool::paint(QPainter& painter, const Inks& inks) {
    const State& state = document().state();
    if (isDragging()) {
        const auto last = chain_.empty() ? std::nullopt : state.indexOf(chain_.back());
        painter.setPen(last ? QPen(inks.accent, 2) : QPen(inks.repel, 2, Qt::DashLine));
        painter.drawLine(viewport().toScreen(last ? state.position(*last) : pressedAt().world),
                         pointer().screen);
    }
    if (const auto atom = isOverView() ? atomUnderPointer() : std::nullopt) {
        const size_t row = state.indexOf(*atom).value();
        const double radius =
            document().setup().species[state.species[row]].number("radius") * viewport().scale() +
            3;
        painter.setPen(QPen(inks.accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(viewport().toScreen(state.position(row)), radius, radius);
    }
}

void LinkTool::press() {
    const auto atom = atomUnderPointer();
    chain_ = atom ? std::vector{*atom} : std::vector<AtomId>();
}

void LinkTool::drag() {
    if (chain_.empty()) {
        return;
    }
    const auto atom = atomUnderPointer();
    if (!atom || *atom == chain_.back()) {
        return;
    }
    chain_.push_back(*atom);
    gesture().update({}, [chain = chain_,
                          style = static_cast<Style>(style_->currentIndex())](Edit& edit) {
        State& state = edit.scene.state;
        std::vector<std::array<size_t, 2>> pairs;
        for (size_t i = 1; i < chain.size(); ++i) {
            const auto from = state.indexOf(chain[i - 1]);
            const auto to = state.indexOf(chain[i]);
            if (from && to) {
                pairs.push_back({*from, *to});
            }
        }
        const size_t added = linkAtoms(
            edit.scene, pairs,
            usualLink(edit.scene.setup, style < Style::Spring ? LinkKind::Rod : LinkKind::Spring));
        std::vector<Link> links = state.links.toVector();
        for (Link& link : std::span(links).last(added)) {
            link.length *= style == Style::SlackRod ? 0.5 : 1;
            link.otherLength *= style == Style::PseudoSpring ? 1.1 : 1;
        }
        state.links = std::move(links);
        edit.label = tr("Add %Ln link(s)", nullptr, static_cast<int>(added));
    });
}

void LinkTool::release() {
    if (!chain_.empty()) {
        return;
    }
    if (!isDragging()) {
        const auto link = linkUnderPointer();
        link ? document().selectLink(*link) : document().select({});
        return;
    }
    gesture().update({}, [from = pressedAt().world, to = pointer().world](Edit& edit) {
        const std::vector<size_t> crossed = linksAcross(edit.scene, from, to);
        removeLinks(edit.scene.state, crossed);
        edit.label = tr("Cut %Ln link(s)", nullptr, static_cast<int>(crossed.size()));
    });
}

} // namespace atomarium
