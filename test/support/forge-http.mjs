import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

/** A server on a free loopback port that does not keep the process alive. `handle` gets the whole body as text. */
export async function listen(handle) {
  const server = createServer((request, response) => {
    text(request).then(
      (body) => handle(request, body, response),
      () => response.destroy(),
    )
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  server.on('connection', (socket) => socket.unref())
  const close = () => {
    server.close()
    server.closeAllConnections()
  }
  return { server, url: `http://127.0.0.1:${server.address().port}`, close }
}
