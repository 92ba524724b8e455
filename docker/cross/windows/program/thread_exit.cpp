// MinGW frees a thread's thread_local variables first, and only then runs their destructors (GCC bug 83562). This takes
// the place of its list of destructors. Both steps hang on pthread keys, which are visited in the order of their
// making, so program.cmake has the linker send every pthread_key_create here, where this list's key is made first.
#include <memory>

#include <cxxabi.h>
#include <pthread.h>

namespace gobblenet::windows {

int make_key_as_usual(pthread_key_t* key, void (*destroy)(void*)) asm("__real_pthread_key_create");
int make_later_key(pthread_key_t* key, void (*destroy)(void*)) asm("__wrap_pthread_key_create");

namespace {

struct Destructor {
    void (*destroy)(void*);
    void* object;
    Destructor* earlier;
};

void run_destructors(void* latest);

pthread_key_t key_of_latest() {
    static const pthread_key_t key = [] {
        pthread_key_t made{};
        make_key_as_usual(&made, run_destructors);
        return made;
    }();
    return key;
}

void run_destructors(void* latest) {
    while (latest != nullptr) {
        const std::unique_ptr<Destructor> destructor(static_cast<Destructor*>(latest));
        pthread_setspecific(key_of_latest(), destructor->earlier);
        destructor->destroy(destructor->object);
        latest = pthread_getspecific(key_of_latest());  // It may have used another variable for the first time.
    }
}

int add_destructor(void (*destroy)(void*), void* object) {
    auto* earlier = static_cast<Destructor*>(pthread_getspecific(key_of_latest()));
    const auto* added = new (std::nothrow) Destructor{destroy, object, earlier};
    return added == nullptr ? -1 : pthread_setspecific(key_of_latest(), added);
}

}  // namespace

int make_later_key(pthread_key_t* key, void (*destroy)(void*)) {
    key_of_latest();
    return make_key_as_usual(key, destroy);
}

}  // namespace gobblenet::windows

extern "C" int __cxxabiv1::__cxa_thread_atexit(void (*destroy)(void*), void* object, void* /*library*/) noexcept {
    return gobblenet::windows::add_destructor(destroy, object);
}
