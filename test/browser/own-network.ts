// Faults and hosts inside the network namespace that run.js made for the tests.
import { chromium, test } from '@playwright/test'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { LAUNCH_OPTIONS } from './launch'

export function needOwnNetwork() {
  test.skip(!process.env.LIFEMESH_OWN_NETWORK, 'needs a network namespace, iproute2 and nftables')
}

const shell = (script: string) => execFileSync('sh', ['-ec', script])

/** Drops every UDP packet while the task runs. Signalling, which is TCP, goes on. */
export async function withoutUdp(task: () => Promise<unknown>) {
  shell(
    `echo 'table inet cut { chain input { type filter hook input priority 0; meta l4proto udp drop; }; }' | nft -f -`,
  )
  try {
    await task()
  } finally {
    shell('nft delete table inet cut')
  }
}

/** A browser on a host of its own, whose only wire leads to this namespace, which forwards nothing. */
export async function launchOnOwnHost(subnet: number) {
  const holder = spawn('unshare', ['-n', 'sh', '-c', 'echo ready && exec cat'], { stdio: ['pipe', 'pipe', 'inherit'] })
  await once(holder.stdout, 'data')
  const inside = `nsenter --net --target ${holder.pid}`
  const gateway = `10.77.${subnet}.1`
  shell(`
    echo 0 > /proc/sys/net/ipv4/ip_forward
    ip link add near${subnet} type veth peer name far netns ${holder.pid}
    ip address add ${gateway}/24 dev near${subnet}
    ip link set near${subnet} up
    ${inside} ip link set lo up
    ${inside} ip address add 10.77.${subnet}.2/24 dev far
    ${inside} ip link set far up
    ${inside} ip route add default via ${gateway}`)

  mkdirSync(test.info().outputDir, { recursive: true })
  const executablePath = test.info().outputPath(`chromium-${subnet}`)
  writeFileSync(executablePath, `#!/bin/sh\nexec ${inside} '${LAUNCH_OPTIONS.executablePath}' "$@"\n`, { mode: 0o755 })
  const browser = await chromium.launch({ ...LAUNCH_OPTIONS, executablePath })
  const close = async () => {
    await browser.close()
    shell(`ip link delete near${subnet}`)
    holder.kill()
  }
  return { browser, gateway, close }
}
