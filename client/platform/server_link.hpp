#pragma once

#include "client/session/session.hpp"

namespace gobblenet::platform {

// A Session that the platform feeds with datagrams and updates when it is due, whether or not frames are drawn.
// Destroying it says goodbye, and waits for nothing.
class ServerLink {
public:
    // The session, locked. The network waits meanwhile, so let go before drawing or touching the disk. One at a time.
    class Lock {
    public:
        explicit Lock(ServerLink& link) : link_(link), session_(link.lock()) {}
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;
        ~Lock() { link_.unlock(); }

        session::Session& operator*() const { return session_; }
        session::Session* operator->() const { return &session_; }

    private:
        ServerLink& link_;
        session::Session& session_;
    };

    virtual ~ServerLink() = default;

    Lock borrow() { return Lock(*this); }

private:
    virtual session::Session& lock() = 0;
    virtual void unlock() = 0;  // Session::next_update may have moved into the past.
};

}  // namespace gobblenet::platform
