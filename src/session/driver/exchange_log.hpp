// The commands and answers since a checkpoint.
#pragma once

#include <memory>
#include <vector>

#include "session/save/snapshot.hpp"

namespace naiad {

/// All but its last few entries are shared between copies, which would otherwise spend a fifth of their time on it.
class ExchangeLog {
public:
    std::size_t size() const { return full_pages_size_ + last_page_.size(); }
    /// It must not be empty.
    Exchange& last() { return last_page_.back(); }

    Exchange& add() {
        if (last_page_.size() == page_size) {
            full_pages_ = std::make_shared<const Page>(Page{std::move(full_pages_), std::move(last_page_)});
            full_pages_size_ += page_size;
            last_page_.clear();
            last_page_.reserve(page_size);
        }
        return last_page_.emplace_back();
    }

    void clear() {
        full_pages_.reset();
        full_pages_size_ = 0;
        last_page_.clear();
    }

    /// The oldest first. It must not be empty.
    void for_each_but_last(auto&& visit) const {
        for_each_in(full_pages_.get(), visit);
        for (std::size_t index = 0; index + 1 < last_page_.size(); ++index) visit(last_page_[index]);
    }

private:
    static constexpr std::size_t page_size = 10;

    struct Page {
        std::shared_ptr<const Page> earlier;
        std::vector<Exchange> exchanges;
    };

    static void for_each_in(const Page* page, auto& visit) {
        if (page == nullptr) return;
        for_each_in(page->earlier.get(), visit);
        for (const Exchange& exchange : page->exchanges) visit(exchange);
    }

    std::shared_ptr<const Page> full_pages_;
    std::size_t full_pages_size_ = 0;
    std::vector<Exchange> last_page_;
};

}  // namespace naiad
