#include "http/server.hpp"

#include <array>
#include <csignal>
#include <limits>
#include <sstream>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "http/client_limit.hpp"
#include "http/router.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using Parser = http::request_parser<http::buffer_body>;

// docs/reference/limits.md states these.
constexpr auto client_timeout =
    30s;  ///< For a header, a body in memory, a block of a spooled one, or a response.
constexpr auto spooling_timeout = 1h;
constexpr auto linger = 5s;
constexpr auto shutdown_grace = 5s;
constexpr std::uint32_t max_header_bytes = 32 << 10;
constexpr std::size_t block_bytes = 64 << 10;
constexpr std::size_t large_body_bytes = 256 << 10;

/// What the connections share. Only the network's thread touches it.
struct Shared {
  std::vector<Route> routes;
  std::size_t requests_under_way = 0;
  bool is_stopping = false;
  /// With the files that are spooled, they stay within the usual limit of 1,024 descriptors.
  ClientLimit connections{512, 100ms};
  /// These leave half of the connections to the urgent lane.
  ClientLimit normal_requests{128, 2s};
  ClientLimit bulk_requests{128, 2s};
  /// Anyone can send one, since a delivery's signature is checked at its end.
  ClientLimit large_bodies{4, 2s};
  /// One for each lane but the network's. Urgent handlers mostly wait for a shared commit.
  std::array<asio::thread_pool, 3> pools{asio::thread_pool(16), asio::thread_pool(4), asio::thread_pool(2)};

  asio::thread_pool& pool(Lane lane) { return pools.at(static_cast<std::size_t>(lane) - 1); }
};

bool is_loopback(const asio::ip::address& address) {
  const bool is_mapped = address.is_v6() && address.to_v6().is_v4_mapped();
  return is_mapped ? make_address_v4(asio::ip::v4_mapped, address.to_v6()).is_loopback()
                   : address.is_loopback();
}

HttpError too_large(const Route& route) {
  const std::uint64_t kibibytes = route.max_body_bytes >> 10;
  if (kibibytes == 0) return {413, "this route takes no body"};
  const std::string size =
      kibibytes < 1024 ? fmt::format("{} KiB", kibibytes) : fmt::format("{} MiB", kibibytes >> 10);
  return {413, "the body may hold at most " + size,
          "This is too large: the daemon takes up to " + size + "."};
}

/// Throws for an error in reading: HttpError where the client can still be told.
void check(const beast::error_code& error) {
  if (!error || error == http::error::need_buffer) return;
  if (error == http::error::header_limit)
    throw HttpError(431, "the header is too large", "This text or address is too long. Shorten it.");
  const bool is_http = error.category() == make_error_code(http::error::bad_method).category();
  if (is_http && error != http::error::end_of_stream) throw HttpError(400, "bad HTTP: " + error.message());
  throw beast::system_error(error);
}

awaitable<Response> call(const Route& route, const Request& request) {
  co_return route.handler(request);
}

class Connection {
 public:
  Connection(tcp::socket socket, Shared& shared) : stream_(std::move(socket)), shared_(shared) {}

  /// Answers one request, and returns whether another may follow.
  awaitable<bool> exchange() {
    Parser parser;
    parser.header_limit(max_header_bytes);
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    await_client(client_timeout);
    const beast::error_code error = std::get<0>(
        co_await http::async_read_header(stream_, buffer_, parser, asio::as_tuple(use_awaitable)));

    ++shared_.requests_under_way;
    const std::shared_ptr<Shared> under_way(&shared_, [](Shared* shared) { --shared->requests_under_way; });
    Request request;
    Response response;
    try {
      check(error);
      response = co_await answer(parser, request);
    } catch (const beast::system_error&) {
      throw;
    } catch (const std::exception& failure) {
      response = error_response(failure, request, shared_.routes);
    }
    const bool keeps_alive = parser.is_done() && parser.keep_alive() && !shared_.is_stopping;
    // A client that does not read must not hold on to its body.
    const bool is_head = std::exchange(request, {}).method == "HEAD";
    co_await send(std::move(response), is_head, keeps_alive);
    has_unread_bytes_ = !parser.is_done();
    co_return keeps_alive;
  }

  /// Closing on unread bytes resets the connection, and the client would lose the response.
  awaitable<void> close() {
    stream_.socket().shutdown(tcp::socket::shutdown_send);
    await_client(linger);
    std::string block(has_unread_bytes_ ? block_bytes : 0, '\0');
    while (has_unread_bytes_) co_await stream_.async_read_some(asio::buffer(block), use_awaitable);
  }

 private:
  void await_client(std::chrono::steady_clock::duration limit) {
    client_.awaited_since = std::chrono::steady_clock::now();
    stream_.expires_after(limit);
  }

  std::shared_ptr<void> take_slot(ClientLimit& limit, const std::string& others) {
    if (!limit.find_slot())
      throw HttpError(503, "too many " + others + " are under way; try again shortly", "The daemon is busy.");
    return limit.take_slot(client_);
  }

  awaitable<Response> answer(Parser& parser, Request& request) {
    const std::string target(parser.get().target());
    const std::size_t question = std::min(target.find('?'), target.size());
    request.method = std::string(parser.get().method_string());
    request.path = target.substr(0, question);
    request.query = parse_form(std::string_view(target).substr(std::min(question + 1, target.size())));
    request.is_from_loopback = is_loopback(stream_.socket().remote_endpoint().address());
    for (const auto& field : parser.get()) {
      std::string& value = request.headers[to_lower(std::string(field.name_string()))];
      value += (value.empty() ? "" : ", ") + std::string(field.value());
    }

    const Route& route = find_route(shared_.routes, request);
    if (parser.content_length().value_or(0) > route.max_body_bytes) throw too_large(route);
    if (route.guard) route.guard(request);
    std::shared_ptr<void> slot;
    if (route.lane == Lane::normal) slot = take_slot(shared_.normal_requests, "requests");
    if (route.lane == Lane::bulk) slot = take_slot(shared_.bulk_requests, "uploads");
    if (!parser.is_done()) co_await read_body(parser, route, request, slot);
    if (route.lane == Lane::network) co_return route.handler(request);
    client_.awaited_since.reset();
    co_return co_await asio::co_spawn(shared_.pool(route.lane), call(route, request), use_awaitable);
  }

  /// A request that has no `slot` takes one once its body is large.
  awaitable<void> read_body(Parser& parser, const Route& route, Request& request,
                            std::shared_ptr<void>& slot) {
    if (to_lower(request.header("expect")) == "100-continue") {
      co_await asio::async_write(stream_, asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")),
                                 use_awaitable);
    }
    // Beast reads 512 bytes at a time into a buffer that has no more room than that.
    buffer_.reserve(block_bytes);
    std::string block(std::min<std::uint64_t>(parser.content_length().value_or(block_bytes), block_bytes),
                      '\0');
    const auto deadline =
        std::chrono::steady_clock::now() + (route.spools_body ? spooling_timeout : client_timeout);
    for (std::uint64_t total = 0; !parser.is_done();) {
      parser.get().body().data = block.data();
      parser.get().body().size = block.size();
      await_client(
          std::min<std::chrono::nanoseconds>(client_timeout, deadline - std::chrono::steady_clock::now()));
      check(std::get<0>(co_await http::async_read(stream_, buffer_, parser, asio::as_tuple(use_awaitable))));

      const std::string_view bytes(block.data(), block.size() - parser.get().body().size);
      total += bytes.size();
      if (total > route.max_body_bytes) throw too_large(route);
      if (total > large_body_bytes && !slot) {
        slot = take_slot(shared_.large_bodies, "large requests");
        // Growing would hold it twice for a while. Room that is never filled takes no memory.
        request.body.reserve(route.max_body_bytes);
      }
      if (!route.spools_body) {
        request.body += bytes;
      } else if (!bytes.empty()) {
        if (!request.body_file) request.body_file = temporary_file();
        append(request.body_file, bytes);
      }
    }
    if (request.body_file) std::rewind(request.body_file.get());
  }

  awaitable<void> send(Response response, bool is_head, bool keeps_alive) {
    http::response<http::string_body> message(http::int_to_status(response.status), 11);
    message.set(http::field::content_type, response.content_type);
    message.set(http::field::cache_control, "no-store");
    message.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) message.set(name, value);
    message.content_length(response.body.size());
    message.keep_alive(keeps_alive);
    if (!is_head) message.body() = std::move(response.body);
    await_client(client_timeout);
    co_await http::async_write(stream_, message, use_awaitable);
  }

  beast::tcp_stream stream_;
  beast::flat_buffer buffer_;
  Shared& shared_;
  Client client_{.disconnect = [this] { stream_.close(); }};
  std::shared_ptr<void> slot_ = shared_.connections.take_slot(client_);
  bool has_unread_bytes_ = false;
};

/// Ends with an exception where the client goes away or stalls.
awaitable<void> serve(tcp::socket socket, Shared& shared) {
  socket.set_option(tcp::no_delay(true));
  Connection connection(std::move(socket), shared);
  for (bool is_open = true; is_open;) is_open = co_await connection.exchange();
  co_await connection.close();
}

}  // namespace

class Server::Listener {
 public:
  Listener(const std::string& host, std::uint16_t port, std::vector<Route> routes)
      : shared_{std::move(routes)} {
    acceptor_ = tcp::acceptor(
        network_, tcp::resolver(network_).resolve(host, std::to_string(port)).begin()->endpoint());
  }

  [[nodiscard]] std::string address() const {
    std::ostringstream text;
    text << acceptor_.local_endpoint();
    return text.str();
  }

  void run() {
    asio::co_spawn(network_, accept(), asio::detached);
    asio::co_spawn(network_, stop_on_signal(), asio::detached);
    network_.run();
    // Handlers use their connections' memory, so they end first.
    for (asio::thread_pool& pool : shared_.pools) pool.join();
  }

  void stop() {
    asio::post(network_, [this] { signals_.cancel(); });
  }

 private:
  awaitable<void> pause(std::chrono::milliseconds duration) {
    asio::steady_timer timer(network_, duration);
    co_await timer.async_wait(use_awaitable);
  }

  awaitable<void> accept() {
    while (acceptor_.is_open()) {
      auto [error, socket] = co_await acceptor_.async_accept(asio::as_tuple(use_awaitable));
      if (!error) {
        while (!shared_.connections.find_slot()) co_await pause(10ms);
        asio::co_spawn(network_, serve(std::move(socket), shared_), asio::detached);
      } else if (acceptor_.is_open()) {
        spdlog::warn("cannot accept a connection: {}", error.message());
        co_await pause(100ms);
      }
    }
  }

  awaitable<void> stop_on_signal() {
    co_await signals_.async_wait(asio::as_tuple(use_awaitable));
    shared_.is_stopping = true;
    acceptor_.close();
    const auto deadline = std::chrono::steady_clock::now() + shutdown_grace;
    while (shared_.requests_under_way > 0 && std::chrono::steady_clock::now() < deadline)
      co_await pause(10ms);
    network_.stop();
  }

  Shared shared_;
  asio::io_context network_{1};
  tcp::acceptor acceptor_{network_};
  asio::signal_set signals_{network_, SIGTERM, SIGINT};
};

Server::Server(const std::string& host, std::uint16_t port, std::vector<Route> routes) {
  try {
    listener_ = std::make_unique<Listener>(host, port, std::move(routes));
  } catch (const beast::system_error& error) {
    throw std::runtime_error(fmt::format("cannot listen on {}:{}: {}", host, port, error.code().message()));
  }
}

Server::~Server() = default;

std::string Server::address() const {
  return listener_->address();
}

void Server::stop() {
  listener_->stop();
}

void Server::run() {
  listener_->run();
}

}  // namespace redherring
