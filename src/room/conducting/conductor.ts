import { elect, headOf, type Candidate } from '../../timeline/election'
import type { Ledger, Term } from '../../timeline/ledger'
import { FIRST_MOMENT, isSameMoment, placedAt, type Moment } from '../../timeline/moment'
import { Path } from '../../timeline/path'
import { ORIGIN } from '../../timeline/values'
import { Problem } from '../../world/problem'
import { Auditor } from './auditor'
import type { Context } from '../context'
import { Glide } from './glide'
import { CHECKPOINT_EVERY_MS, Leader } from './leader'
import { MergeReport } from './merge-report'
import type { Beat, Doubt, Lead } from '../peers/messages'
import { GONE_AFTER_MS } from '../peers/presence'
import { Replayer } from '../replaying/replayer'

const RETRY_AFTER_ERROR_MS = 2000

/** Who is here, as far as one update of the room is concerned. */
export interface Company {
  others: Beat[]
  /** This session, if it is ready to lead. */
  self?: Candidate
  watchers: number
  /** Whether a link is open, over which someone may yet be heard. */
  linked: boolean
}

/** Keeps one board going in this session: finds its head, leads or follows, and has its world computed. */
export class Conductor {
  /** The furthest known moment of the head. */
  frontier: Moment = FIRST_MOMENT
  /** The session that the election gives. */
  elected?: string
  /** Whether the last try to compute the world failed because its model could not be fetched. */
  lacksCode = false
  readonly ledger: Ledger
  readonly path: Path
  readonly replayer: Replayer
  private head?: Term
  private headWeight = 0
  private headLeaderAssumedUntil = 0
  private wasReady = false
  private leader?: Leader
  private readonly glide = new Glide()
  private readonly auditor: Auditor
  private readonly mergeReport: MergeReport
  private checkpoints = 0
  private busy = false

  constructor(
    private readonly context: Context,
    private readonly board: string,
  ) {
    this.ledger = context.document.ledger
    this.path = new Path(this.ledger, board)
    this.replayer = new Replayer(context, board, context.document.nextId())
    this.auditor = new Auditor(context, board, this.replayer)
    this.mergeReport = new MergeReport(context, board, this.path)
  }

  get lead(): Lead | undefined {
    return this.leader?.lead
  }

  /** Whether followers rely on frequent heartbeats to learn how far this board has run. */
  get needsFrequentBeats(): boolean {
    return this.leader?.announcesEachTick === false
  }

  get doubt(): Doubt | undefined {
    return this.leader ? undefined : this.auditor.doubt
  }

  update(company: Company): void {
    const before = this.frontier
    const announced = this.findHead(company)
    this.holdElection(company)
    if (this.leader) this.runAsLeader(this.leader, company.watchers)
    else this.runAsFollower(announced)
    this.path.moveTo(this.frontier.last)
    this.mergeReport.update(before, this.frontier)
  }

  writeTip(): void {
    this.leader?.writeTip()
  }

  resign(): void {
    if (!this.leader) return
    this.leader.writeTip()
    this.leader = undefined
    this.context.announce()
  }

  /** Gives the announcement of the head's leader, if it is another session and present. */
  private findHead({ others, self, linked }: Company): Lead | undefined {
    const { ledger, leader, context } = this
    const terms = ledger.termsOf(this.board)
    // Those who were cut off know our weight only from the document, so it must be current there when they return.
    if (leader && headOf(terms, (term) => ledger.weightOf(term)) !== leader.term) leader.writeTip()

    const leads = new Map<Term | undefined, Lead>(leader ? [[leader.term, leader.lead]] : [])
    for (const { session, leads: announced } of others) {
      for (const lead of announced)
        if (ledger.term(lead.term)?.leader === session) leads.set(ledger.term(lead.term), lead)
    }
    const head = headOf(terms, (term) => ledger.weightOf(term, leads.get(term)))
    const isNewHead = head !== this.head
    // A term can reach us before its leader's heartbeat does. Taking over in that gap would split the room again.
    if (isNewHead || (self && !this.wasReady))
      this.headLeaderAssumedUntil = linked ? context.time.now() + GONE_AFTER_MS : 0
    this.wasReady = self !== undefined
    this.head = head
    if (!head) return undefined

    const reach = ledger.reachOf(head, leads.get(head))
    if (isNewHead || reach.last !== this.frontier.last || reach.tick > this.frontier.tick) this.frontier = reach
    this.headWeight = Math.max(isNewHead ? 0 : this.headWeight, ledger.weightOf(head, leads.get(head)))
    return leads.get(head)
  }

  private holdElection({ others, self, linked }: Company): void {
    const { head, context } = this
    const candidates: Candidate[] = [...others.filter(({ ready }) => ready), ...(self ? [self] : [])]
    const isAssumed = linked && context.time.now() < this.headLeaderAssumedUntil
    if (head && isAssumed && head.leader !== context.session)
      candidates.push({ session: head.leader, standing: 'hidden' })
    this.elected = elect(head, candidates)

    if (this.elected !== context.session || this.leader?.term !== head) this.resign()
    if (this.elected !== context.session || this.leader) return
    this.head = head?.leader === context.session ? head : this.openTerm()
    this.leader = this.head && new Leader(context, this.head, this.path, this.replayer)
    context.announce()
  }

  private openTerm(): Term | undefined {
    const { head, frontier, board } = this
    const id = this.context.document.nextId()
    const from = head ? { term: head.id, placed: placedAt(frontier), tick: frontier.tick } : ORIGIN
    this.context.document.write('terms', id, { board, from, weight: this.headWeight })
    return this.ledger.term(id)
  }

  private runAsLeader(leader: Leader, watchers: number): void {
    const { replayer } = this
    if (!this.busy) leader.heedDoubts()
    const caughtUp = (): boolean => !this.busy && replayer.isAt(leader.moment)
    if (caughtUp() && leader.isCheckpointDue) this.work(() => leader.takeCheckpoint(++this.checkpoints))
    leader.update(caughtUp(), watchers)
    this.frontier = leader.moment
    if (!replayer.isAt(this.frontier)) this.work(() => replayer.advance(this.frontier))
  }

  private runAsFollower(lead: Lead | undefined): void {
    const { replayer, auditor } = this
    const now = this.context.time.now()
    const goal = this.glide.goal(now, this.head?.id, this.frontier)
    if (this.busy) return
    replayer.helper = this.head?.leader
    const stop = auditor.nextStop(lead, goal)
    const checkpoint = stop && replayer.isAt(stop) ? lead?.checkpoint : undefined
    const hasMissedCheckpoints = now - replayer.snapshotAt > 3 * CHECKPOINT_EVERY_MS

    if (lead && checkpoint) this.work(() => auditor.compare(lead.term, checkpoint))
    else if (hasMissedCheckpoints && replayer.isAt(replayer.at ?? goal)) this.work(() => replayer.snapshot())
    else if (!replayer.isAt(stop ?? goal)) this.work(() => replayer.advance(stop ?? goal))
  }

  /** Whether the world on screen is that of the frontier. */
  get isShowingFrontier(): boolean {
    return isSameMoment(this.replayer.at, this.frontier)
  }

  /** Starts a task that uses the replayer, unless one is under way. */
  private work(task: () => Promise<unknown>): void {
    if (this.busy) return
    this.busy = true
    const finish = (): void => {
      this.busy = false
      this.context.wake()
    }
    const succeed = (): void => {
      this.lacksCode = false
      finish()
    }
    task().then(succeed, (error: unknown) => {
      this.lacksCode = error instanceof Problem && error.code === 'notLoaded'
      this.replayer.distrust()
      this.context.notify({ kind: 'error', error })
      this.context.clock.after(RETRY_AFTER_ERROR_MS, finish)
    })
  }
}
