// A Session on a network thread of its own, so that a window that is dragged, minimised or slow drops nothing.
#pragma once

#include <memory>
#include <mutex>

#include "client/session/session.hpp"
#include "common/net/address.hpp"

namespace gobblenet::link {

class Link {
    struct Parts;

public:
    // The session, locked. The network thread waits meanwhile, so let go before drawing or waiting for the display.
    class Loan {
    public:
        ~Loan();
        Loan(const Loan&) = delete;
        Loan& operator=(const Loan&) = delete;

        session::Session& operator*() const;
        session::Session* operator->() const { return &**this; }

    private:
        friend class Link;
        explicit Loan(Parts& parts);

        Parts& parts_;
        std::scoped_lock<std::mutex> lock_;
    };

    // Returns at once. Every failure, an unknown host name too, shows in the session's status.
    Link(const HostAndPort& server, const session::SessionSettings& settings);

    // Says goodbye, and waits for nothing.
    ~Link();
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    // One loan at a time.
    Loan borrow() { return Loan(*parts_); }

private:
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::link
