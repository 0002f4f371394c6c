import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { DIST, ROOT } from './project.ts'

/** Commits all that a folder holds, on the branch main. */
export function commitAll(cwd) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd, stdio: 'pipe' })
  git('init', '--initial-branch=main')
  git('add', '--all')
  git('commit', '--allow-empty', '--message=test')
  return git
}

/** Copies what a release of the product holds into a folder. */
export function copyRelease(folder) {
  fs.cpSync(DIST, path.join(folder, 'dist'), { recursive: true })
  for (const name of ['action.yml', 'templates', 'package.json', 'package-lock.json', '.npmrc', 'LICENSE'])
    fs.cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true })
  return folder
}
