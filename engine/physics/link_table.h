#pragma once

#include "engine/physics/turnover.h"

namespace atomarium {

/// The rows of the State in which a link's two atoms stand.
using LinkRows = std::array<uint32_t, 2>;

/// The links of a running simulation, and which of them meet at each atom. Adding or removing one
/// costs only the links of its two atoms. Links are numbered in the order of the State, and one
/// that is removed leaves a gap.
class LinkTable {
public:
    enum class Role : uint8_t { Gone, SwitchedOff, Rod, Spring };

    /// One end of a link, as the atom there sees it.
    struct End {
        uint32_t link;
        /// 0 at the link's first atom, and 1 at its second.
        uint32_t side;
        uint32_t otherRow;
    };

    explicit LinkTable(const State& state);

    /// Gaps included.
    [[nodiscard]] size_t size() const { return roles_.size(); }
    [[nodiscard]] size_t count(Role role) const { return counts_[static_cast<size_t>(role)]; }
    [[nodiscard]] size_t atomCount() const { return atomCount_; }
    [[nodiscard]] const Link& operator[](size_t link) const {
        return link < given_.size() ? given_[link] : added_[link - given_.size()];
    }
    [[nodiscard]] Role roleOf(size_t link) const { return roles_[link]; }
    [[nodiscard]] LinkRows rowsOf(size_t link) const {
        return {entries_[2 * link].row, entries_[2 * link + 1].row};
    }

    /// The table must not be empty.
    [[nodiscard]] bool hasEndsAt(size_t row) const { return newest_[row] != none; }
    /// Calls `visit(end)` for each link at an atom, the last of the State first.
    template <class Visit>
    void forEachEndAt(size_t row, const Visit& visit) const {
        for (uint32_t i = newest_.empty() ? none : newest_[row]; i != none; i = entries_[i].older) {
            visit(End{i / 2, i % 2, entries_[i ^ 1U].row});
        }
    }

    /// It comes after all others.
    void add(const Link& link, LinkRows rows);
    void remove(uint32_t link);
    /// The links of the dead must have been removed.
    void follow(const Turnover& turnover);
    /// Closes the gaps, which gives the links new numbers.
    void closeGaps();

    void copyInto(State& state);

private:
    static constexpr uint32_t none = UINT32_MAX;

    struct Entry {
        uint32_t row;
        /// The next entry at the same atom.
        uint32_t older;
    };

    void enter(const Link& link, LinkRows rows);
    [[nodiscard]] Column<Link> present() const;

    size_t atomCount_;
    /// Shared with the State, so that a scene whose links never change holds them once.
    Column<Link> given_;
    std::vector<Link> added_;
    std::vector<Role> roles_;
    std::array<size_t, 4> counts_{};
    /// Two for each link.
    std::vector<Entry> entries_;
    /// The first entry of each row. Empty until there is a link.
    std::vector<uint32_t> newest_;
    bool differsFromState_ = false;
};

} // namespace atomarium
