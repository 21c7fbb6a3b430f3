// Preloaded into a peer that has no option for its address, to keep it off the network.
import { Server } from 'node:net'

const listen = Reflect.get(Server.prototype, 'listen')
Server.prototype.listen = function (port, ...rest) {
  return listen.call(
    this,
    Number(port),
    '127.0.0.1',
    rest.find((argument) => typeof argument === 'function'),
  )
}
