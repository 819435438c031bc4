SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA graphile_worker;


CREATE TYPE graphile_worker.job_spec AS (
	identifier text,
	payload json,
	queue_name text,
	run_at timestamp with time zone,
	max_attempts smallint,
	job_key text,
	priority smallint,
	flags text[]
);


CREATE TYPE public.attempt_outcome AS ENUM (
    'open',
    'succeeded',
    'cut',
    'retried',
    'blocked',
    'failed',
    'stopped',
    'lost'
);


CREATE TYPE public.checkpoint_kind AS ENUM (
    'move',
    'document',
    'milestone',
    'undo',
    'turn'
);


CREATE TYPE public.codec AS ENUM (
    'plain',
    'brotli'
);


CREATE TYPE public.delivery_status AS ENUM (
    'pending',
    'delivered',
    'failed'
);


CREATE TYPE public.holder_kind AS ENUM (
    'worker',
    'terminal'
);


CREATE TYPE public.link_kind AS ENUM (
    'setup',
    'invitation',
    'reset'
);


CREATE TYPE public.origin AS ENUM (
    'model',
    'person',
    'import'
);


CREATE TYPE public.presence AS ENUM (
    'written',
    'blank',
    'deleted'
);


CREATE TYPE public.run_status AS ENUM (
    'queued',
    'running',
    'waiting',
    'paused',
    'failed',
    'cancelled',
    'completed',
    'superseded'
);


CREATE TYPE public.team_role AS ENUM (
    'viewer',
    'editor',
    'admin'
);


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE graphile_worker._private_jobs (
    id bigint NOT NULL,
    job_queue_id integer,
    task_id integer NOT NULL,
    payload json DEFAULT '{}'::json NOT NULL,
    priority smallint DEFAULT 0 NOT NULL,
    run_at timestamp with time zone DEFAULT now() NOT NULL,
    attempts smallint DEFAULT 0 NOT NULL,
    max_attempts smallint DEFAULT 25 NOT NULL,
    last_error text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    key text,
    locked_at timestamp with time zone,
    locked_by text,
    revision integer DEFAULT 0 NOT NULL,
    flags jsonb,
    is_available boolean GENERATED ALWAYS AS (((locked_at IS NULL) AND (attempts < max_attempts))) STORED NOT NULL,
    CONSTRAINT jobs_key_check CHECK (((length(key) > 0) AND (length(key) <= 512))),
    CONSTRAINT jobs_max_attempts_check CHECK ((max_attempts >= 1))
);


CREATE FUNCTION graphile_worker.add_job(identifier text, payload json DEFAULT NULL::json, queue_name text DEFAULT NULL::text, run_at timestamp with time zone DEFAULT NULL::timestamp with time zone, max_attempts integer DEFAULT NULL::integer, job_key text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, flags text[] DEFAULT NULL::text[], job_key_mode text DEFAULT 'replace'::text) RETURNS graphile_worker._private_jobs
    LANGUAGE plpgsql
    AS $$
declare
  v_job "graphile_worker"._private_jobs;
begin
  if (job_key is null or job_key_mode is null or job_key_mode in ('replace', 'preserve_run_at')) then
    select * into v_job
    from "graphile_worker".add_jobs(
      ARRAY[(
        identifier,
        payload,
        queue_name,
        run_at,
        max_attempts::smallint,
        job_key,
        priority::smallint,
        flags
      )::"graphile_worker".job_spec],
      (job_key_mode = 'preserve_run_at')
    )
    limit 1;
    return v_job;
  elsif job_key_mode = 'unsafe_dedupe' then
    -- Ensure all the tasks exist
    insert into "graphile_worker"._private_tasks as tasks (identifier)
    values (add_job.identifier)
    on conflict do nothing;
    -- Ensure all the queues exist
    if add_job.queue_name is not null then
      insert into "graphile_worker"._private_job_queues as job_queues (queue_name)
      values (add_job.queue_name)
      on conflict do nothing;
    end if;
    -- Insert job, but if one already exists then do nothing, even if the
    -- existing job has already started (and thus represents an out-of-date
    -- world state). This is dangerous because it means that whatever state
    -- change triggered this add_job may not be acted upon (since it happened
    -- after the existing job started executing, but no further job is being
    -- scheduled), but it is useful in very rare circumstances for
    -- de-duplication. If in doubt, DO NOT USE THIS.
    insert into "graphile_worker"._private_jobs as jobs (
      job_queue_id,
      task_id,
      payload,
      run_at,
      max_attempts,
      key,
      priority,
      flags
    )
      select
        job_queues.id,
        tasks.id,
        coalesce(add_job.payload, '{}'::json),
        coalesce(add_job.run_at, now()),
        coalesce(add_job.max_attempts::smallint, 25::smallint),
        add_job.job_key,
        coalesce(add_job.priority::smallint, 0::smallint),
        (
          select jsonb_object_agg(flag, true)
          from unnest(add_job.flags) as item(flag)
        )
      from "graphile_worker"._private_tasks as tasks
      left join "graphile_worker"._private_job_queues as job_queues
      on job_queues.queue_name = add_job.queue_name
      where tasks.identifier = add_job.identifier
    on conflict (key)
      -- Bump the updated_at so that there's something to return
      do update set
        revision = jobs.revision + 1,
        updated_at = now()
      returning *
      into v_job;
    if v_job.revision = 0 then
      perform pg_notify('jobs:insert', '{"r":' || random()::text || ',"count":1}');
    end if;
    return v_job;
  else
    raise exception 'Invalid job_key_mode value, expected ''replace'', ''preserve_run_at'' or ''unsafe_dedupe''.' using errcode = 'GWBKM';
  end if;
end;
$$;


CREATE FUNCTION graphile_worker.add_jobs(specs graphile_worker.job_spec[], job_key_preserve_run_at boolean DEFAULT false) RETURNS SETOF graphile_worker._private_jobs
    LANGUAGE plpgsql
    AS $$
begin
  -- Ensure all the tasks exist
  insert into "graphile_worker"._private_tasks as tasks (identifier)
  select distinct spec.identifier
  from unnest(specs) spec
  on conflict do nothing;
  -- Ensure all the queues exist
  insert into "graphile_worker"._private_job_queues as job_queues (queue_name)
  select distinct spec.queue_name
  from unnest(specs) spec
  where spec.queue_name is not null
  on conflict do nothing;
  -- Ensure any locked jobs have their key cleared - in the case of locked
  -- existing job create a new job instead as it must have already started
  -- executing (i.e. it's world state is out of date, and the fact add_job
  -- has been called again implies there's new information that needs to be
  -- acted upon).
  update "graphile_worker"._private_jobs as jobs
  set
    key = null,
    attempts = jobs.max_attempts,
    updated_at = now()
  from unnest(specs) spec
  where spec.job_key is not null
  and jobs.key = spec.job_key
  and is_available is not true;

  -- WARNING: this count is not 100% accurate; 'on conflict' clause will cause it to be an overestimate
  perform pg_notify('jobs:insert', '{"r":' || random()::text || ',"count":' || array_length(specs, 1)::text || '}');

  -- TODO: is there a risk that a conflict could occur depending on the
  -- isolation level?
  return query insert into "graphile_worker"._private_jobs as jobs (
    job_queue_id,
    task_id,
    payload,
    run_at,
    max_attempts,
    key,
    priority,
    flags
  )
    select
      job_queues.id,
      tasks.id,
      coalesce(spec.payload, '{}'::json),
      coalesce(spec.run_at, now()),
      coalesce(spec.max_attempts, 25),
      spec.job_key,
      coalesce(spec.priority, 0),
      (
        select jsonb_object_agg(flag, true)
        from unnest(spec.flags) as item(flag)
      )
    from unnest(specs) spec
    inner join "graphile_worker"._private_tasks as tasks
    on tasks.identifier = spec.identifier
    left join "graphile_worker"._private_job_queues as job_queues
    on job_queues.queue_name = spec.queue_name
  on conflict (key) do update set
    job_queue_id = excluded.job_queue_id,
    task_id = excluded.task_id,
    payload =
      case
      when json_typeof(jobs.payload) = 'array' and json_typeof(excluded.payload) = 'array' then
        (jobs.payload::jsonb || excluded.payload::jsonb)::json
      else
        excluded.payload
      end,
    max_attempts = excluded.max_attempts,
    run_at = (case
      when job_key_preserve_run_at is true and jobs.attempts = 0 then jobs.run_at
      else excluded.run_at
    end),
    priority = excluded.priority,
    revision = jobs.revision + 1,
    flags = excluded.flags,
    -- always reset error/retry state
    attempts = 0,
    last_error = null,
    updated_at = now()
  where jobs.locked_at is null
  returning *;
end;
$$;


CREATE FUNCTION graphile_worker.complete_jobs(job_ids bigint[]) RETURNS SETOF graphile_worker._private_jobs
    LANGUAGE sql
    AS $$
  delete from "graphile_worker"._private_jobs as jobs
    where id = any(job_ids)
    and (
      locked_at is null
    or
      locked_at < now() - interval '4 hours'
    )
    returning *;
$$;


CREATE FUNCTION graphile_worker.force_unlock_workers(worker_ids text[]) RETURNS void
    LANGUAGE sql
    AS $$
update "graphile_worker"._private_jobs as jobs
set locked_at = null, locked_by = null
where locked_by = any(worker_ids);
update "graphile_worker"._private_job_queues as job_queues
set locked_at = null, locked_by = null
where locked_by = any(worker_ids);
$$;


CREATE FUNCTION graphile_worker.permanently_fail_jobs(job_ids bigint[], error_message text DEFAULT NULL::text) RETURNS SETOF graphile_worker._private_jobs
    LANGUAGE sql
    AS $$
  update "graphile_worker"._private_jobs as jobs
    set
      last_error = coalesce(error_message, 'Manually marked as failed'),
      attempts = max_attempts,
      updated_at = now()
    where id = any(job_ids)
    and (
      locked_at is null
    or
      locked_at < NOW() - interval '4 hours'
    )
    returning *;
$$;


CREATE FUNCTION graphile_worker.remove_job(job_key text) RETURNS graphile_worker._private_jobs
    LANGUAGE plpgsql STRICT
    AS $$
declare
  v_job "graphile_worker"._private_jobs;
begin
  -- Delete job if not locked
  delete from "graphile_worker"._private_jobs as jobs
    where key = job_key
    and (
      locked_at is null
    or
      locked_at < NOW() - interval '4 hours'
    )
  returning * into v_job;
  if not (v_job is null) then
    perform pg_notify('jobs:insert', '{"r":' || random()::text || ',"count":-1}');
    return v_job;
  end if;
  -- Otherwise prevent job from retrying, and clear the key
  update "graphile_worker"._private_jobs as jobs
  set
    key = null,
    attempts = jobs.max_attempts,
    updated_at = now()
  where key = job_key
  returning * into v_job;
  return v_job;
end;
$$;


CREATE FUNCTION graphile_worker.reschedule_jobs(job_ids bigint[], run_at timestamp with time zone DEFAULT NULL::timestamp with time zone, priority integer DEFAULT NULL::integer, attempts integer DEFAULT NULL::integer, max_attempts integer DEFAULT NULL::integer) RETURNS SETOF graphile_worker._private_jobs
    LANGUAGE sql
    AS $$
  update "graphile_worker"._private_jobs as jobs
    set
      run_at = coalesce(reschedule_jobs.run_at, jobs.run_at),
      priority = coalesce(reschedule_jobs.priority::smallint, jobs.priority),
      attempts = coalesce(reschedule_jobs.attempts::smallint, jobs.attempts),
      max_attempts = coalesce(reschedule_jobs.max_attempts::smallint, jobs.max_attempts),
      updated_at = now()
    where id = any(job_ids)
    and (
      locked_at is null
    or
      locked_at < NOW() - interval '4 hours'
    )
    returning *;
$$;


CREATE FUNCTION public.epoch_holds(current integer, claimed integer) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$SELECT current = claimed$$;


CREATE FUNCTION public.hint_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  NOTIFY dogear_change;
  RETURN NULL;
END $$;


CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
END
$$;


CREATE FUNCTION public.refuse_update() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION 'rows of % are never updated', TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
END
$$;


CREATE TABLE graphile_worker._private_job_queues (
    id integer NOT NULL,
    queue_name text NOT NULL,
    locked_at timestamp with time zone,
    locked_by text,
    is_available boolean GENERATED ALWAYS AS ((locked_at IS NULL)) STORED NOT NULL,
    CONSTRAINT job_queues_queue_name_check CHECK ((length(queue_name) <= 128))
);


CREATE TABLE graphile_worker._private_known_crontabs (
    identifier text NOT NULL,
    known_since timestamp with time zone NOT NULL,
    last_execution timestamp with time zone
);


CREATE TABLE graphile_worker._private_tasks (
    id integer NOT NULL,
    identifier text NOT NULL,
    CONSTRAINT tasks_identifier_check CHECK ((length(identifier) <= 128))
);


ALTER TABLE graphile_worker._private_job_queues ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME graphile_worker.job_queues_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE VIEW graphile_worker.jobs AS
 SELECT jobs.id,
    job_queues.queue_name,
    tasks.identifier AS task_identifier,
    jobs.priority,
    jobs.run_at,
    jobs.attempts,
    jobs.max_attempts,
    jobs.last_error,
    jobs.created_at,
    jobs.updated_at,
    jobs.key,
    jobs.locked_at,
    jobs.locked_by,
    jobs.revision,
    jobs.flags
   FROM ((graphile_worker._private_jobs jobs
     JOIN graphile_worker._private_tasks tasks ON ((tasks.id = jobs.task_id)))
     LEFT JOIN graphile_worker._private_job_queues job_queues ON ((job_queues.id = jobs.job_queue_id)));


ALTER TABLE graphile_worker._private_jobs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME graphile_worker.jobs_id_seq1
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE graphile_worker.migrations (
    id integer NOT NULL,
    ts timestamp with time zone DEFAULT now() NOT NULL,
    breaking boolean DEFAULT false NOT NULL
);


ALTER TABLE graphile_worker._private_tasks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME graphile_worker.tasks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


CREATE TABLE public.access_link (
    id uuid NOT NULL,
    kind public.link_kind NOT NULL,
    sha256 bytea NOT NULL,
    email text,
    name text DEFAULT ''::text NOT NULL,
    role public.team_role,
    issuer_id uuid,
    expires_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT access_link_invites_to_a_role CHECK (((kind = 'invitation'::public.link_kind) = (role IS NOT NULL))),
    CONSTRAINT access_link_names_its_person CHECK (((kind = 'setup'::public.link_kind) = (email IS NULL)))
);


CREATE TABLE public.account (
    id uuid NOT NULL,
    person_id uuid NOT NULL,
    account_id text NOT NULL,
    provider_id text DEFAULT 'credential'::text NOT NULL,
    password text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);


CREATE TABLE public.api_token (
    id uuid NOT NULL,
    person_id uuid NOT NULL,
    name text NOT NULL,
    sha256 bytea NOT NULL,
    role public.team_role NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    last_used_at timestamp(3) with time zone
);


CREATE TABLE public.approval (
    workspace_id uuid NOT NULL,
    "position" integer NOT NULL,
    document_id uuid NOT NULL,
    revision integer,
    actor text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);


CREATE TABLE public.attempt (
    id uuid NOT NULL,
    run_id uuid NOT NULL,
    epoch integer NOT NULL,
    round integer NOT NULL,
    "position" integer NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    document_id uuid,
    target text,
    outcome public.attempt_outcome NOT NULL,
    error_code text,
    error text,
    retry_at timestamp(3) with time zone,
    request_id text,
    usage jsonb DEFAULT '{}'::jsonb NOT NULL,
    reserved_micros bigint,
    cost_micros bigint,
    wasted_micros bigint,
    estimated boolean DEFAULT true NOT NULL,
    draft_dropped boolean DEFAULT false NOT NULL,
    started_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    active_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    confirmed_by text DEFAULT ''::text NOT NULL,
    simulated boolean DEFAULT false NOT NULL,
    CONSTRAINT attempt_fails_for_a_reason CHECK (((outcome = ANY (ARRAY['retried'::public.attempt_outcome, 'blocked'::public.attempt_outcome, 'failed'::public.attempt_outcome])) = (error IS NOT NULL))),
    CONSTRAINT attempt_retries_at_a_time CHECK (((outcome = 'retried'::public.attempt_outcome) = (retry_at IS NOT NULL))),
    CONSTRAINT attempt_wastes_no_more_than_it_cost CHECK (((wasted_micros >= 0) AND (wasted_micros <= cost_micros)))
);


CREATE TABLE public.attempt_prompt (
    attempt_id uuid NOT NULL,
    content bytea NOT NULL,
    codec public.codec NOT NULL,
    sha256 bytea NOT NULL
);


CREATE TABLE public.audit_entry (
    id bigint NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);


CREATE SEQUENCE public.audit_entry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.audit_entry_id_seq OWNED BY public.audit_entry.id;


CREATE TABLE public.checkpoint (
    workspace_id uuid NOT NULL,
    number integer NOT NULL,
    "position" integer NOT NULL,
    kind public.checkpoint_kind NOT NULL,
    label text NOT NULL,
    run_id uuid NOT NULL,
    status public.run_status NOT NULL,
    phase text NOT NULL,
    sha256 bytea NOT NULL,
    name text,
    pinned boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);


CREATE TABLE public.cookie_secret (
    id integer NOT NULL,
    value text NOT NULL,
    CONSTRAINT cookie_secret_is_single CHECK ((id = 1))
);


CREATE TABLE public.cooldown (
    service text NOT NULL,
    until timestamp(3) with time zone NOT NULL
);


CREATE TABLE public.course_summary (
    workspace_id uuid NOT NULL,
    real_model boolean NOT NULL,
    "position" integer NOT NULL,
    title text NOT NULL,
    drift text,
    awaits_approval boolean NOT NULL,
    has_work boolean NOT NULL,
    lessons_done integer NOT NULL,
    lessons_total integer NOT NULL,
    seconds_left integer,
    spent_micros bigint,
    simulated boolean NOT NULL,
    refreshed_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);


CREATE TABLE public.document (
    id uuid NOT NULL,
    workspace_id uuid NOT NULL,
    head integer NOT NULL
);


CREATE TABLE public.draft_piece (
    attempt_id uuid NOT NULL,
    number integer NOT NULL,
    "position" integer NOT NULL,
    content bytea NOT NULL,
    sha256 bytea NOT NULL
);


CREATE TABLE public.event (
    workspace_id uuid NOT NULL,
    "position" integer NOT NULL,
    run_id uuid,
    epoch integer NOT NULL,
    actor text NOT NULL,
    detail text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);


CREATE TABLE public.expense (
    id uuid NOT NULL,
    slug text,
    actor text NOT NULL,
    calls integer NOT NULL,
    unpriced integer NOT NULL,
    cost_micros bigint NOT NULL,
    held_micros bigint NOT NULL,
    spent_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT expense_holds_at_least_its_cost CHECK (((cost_micros >= 0) AND (cost_micros <= held_micros)))
);


CREATE TABLE public.lease (
    run_id uuid NOT NULL,
    epoch integer NOT NULL,
    holder text NOT NULL,
    holder_kind public.holder_kind NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE public.linked_file (
    folder_id uuid NOT NULL,
    document_id uuid NOT NULL,
    path text NOT NULL,
    sha256 bytea NOT NULL
);


CREATE TABLE public.linked_folder (
    id uuid NOT NULL,
    workspace_id uuid NOT NULL,
    host text NOT NULL,
    path text NOT NULL
);


CREATE TABLE public.password_tries (
    key text NOT NULL,
    count integer NOT NULL,
    until timestamp(3) with time zone NOT NULL
);


CREATE TABLE public.person (
    id uuid NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    role public.team_role NOT NULL,
    email_verified boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT person_email_is_lower_case CHECK ((email = lower(email)))
);


CREATE TABLE public.revision (
    document_id uuid NOT NULL,
    "position" integer NOT NULL,
    kind text NOT NULL,
    path text NOT NULL,
    attributes text NOT NULL,
    presence public.presence NOT NULL,
    content bytea NOT NULL,
    codec public.codec NOT NULL,
    sha256 bytea NOT NULL,
    origin public.origin NOT NULL,
    author text NOT NULL,
    provenance text NOT NULL,
    copy_of integer,
    shadowed boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT revision_by_a_person_is_never_shadowed CHECK (((NOT shadowed) OR (origin = 'model'::public.origin)))
);


CREATE TABLE public.run (
    id uuid NOT NULL,
    workspace_id uuid NOT NULL,
    "position" integer NOT NULL,
    workflow text NOT NULL,
    service text NOT NULL,
    status public.run_status NOT NULL,
    phase text NOT NULL,
    input text NOT NULL,
    round integer DEFAULT 1 NOT NULL,
    budget_micros bigint,
    reason_code text,
    reason text,
    wake_at timestamp(3) with time zone,
    stop_request public.run_status,
    stop_requested_by text,
    resumed_at integer DEFAULT 0 NOT NULL,
    base_run_id uuid,
    base_position integer,
    stalled_takeovers integer DEFAULT 0 NOT NULL,
    started_by text NOT NULL,
    confirmed_by text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    moved_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    cleaned_at timestamp(3) with time zone,
    kept_by text,
    CONSTRAINT run_base_is_whole CHECK (((base_run_id IS NULL) = (base_position IS NULL))),
    CONSTRAINT run_budget_is_not_negative CHECK ((budget_micros >= 0)),
    CONSTRAINT run_is_asked_to_stop_only_while_running CHECK (((stop_request IS NULL) OR ((status = 'running'::public.run_status) AND (stop_request = ANY (ARRAY['paused'::public.run_status, 'cancelled'::public.run_status]))))),
    CONSTRAINT run_waits_and_fails_for_a_reason CHECK (((status <> ALL (ARRAY['waiting'::public.run_status, 'failed'::public.run_status])) OR (reason IS NOT NULL))),
    CONSTRAINT run_wakes_only_from_waiting CHECK (((wake_at IS NULL) OR (status = 'waiting'::public.run_status)))
);


CREATE TABLE public.session (
    id uuid NOT NULL,
    person_id uuid NOT NULL,
    token text NOT NULL,
    ip_address text,
    user_agent text,
    expires_at timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE public.step (
    run_id uuid NOT NULL,
    epoch integer NOT NULL,
    ordinal integer NOT NULL,
    "position" integer NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    output bytea,
    codec public.codec NOT NULL,
    sha256 bytea NOT NULL,
    format smallint NOT NULL,
    duration_ms integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);


CREATE TABLE public.team_settings (
    id integer DEFAULT 1 NOT NULL,
    retention_days double precision,
    grace_hours double precision DEFAULT 0 NOT NULL,
    default_budget_micros bigint,
    monthly_ceiling_micros bigint,
    CONSTRAINT team_settings_are_not_negative CHECK (((retention_days >= (0)::double precision) AND (grace_hours >= (0)::double precision) AND (default_budget_micros > 0) AND (monthly_ceiling_micros >= 0))),
    CONSTRAINT team_settings_has_one_row CHECK ((id = 1))
);


CREATE TABLE public.webhook_delivery (
    id bigint NOT NULL,
    message_id uuid DEFAULT gen_random_uuid() NOT NULL,
    endpoint_id uuid NOT NULL,
    event text NOT NULL,
    payload text NOT NULL,
    status public.delivery_status DEFAULT 'pending'::public.delivery_status NOT NULL,
    last_try integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    due_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT webhook_delivery_is_due_only_while_pending CHECK (((status = 'pending'::public.delivery_status) = (due_at IS NOT NULL)))
);


CREATE SEQUENCE public.webhook_delivery_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.webhook_delivery_id_seq OWNED BY public.webhook_delivery.id;


CREATE TABLE public.webhook_endpoint (
    id uuid NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    events text[],
    enabled boolean DEFAULT true NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT webhook_endpoint_wants_something CHECK ((COALESCE(cardinality(events), 0) > 0))
);


CREATE TABLE public.webhook_try (
    delivery_id bigint NOT NULL,
    number integer NOT NULL,
    started_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    duration_ms integer,
    http_status integer,
    error text
);


CREATE TABLE public.worker (
    id uuid NOT NULL,
    name text NOT NULL,
    workflows text[],
    services text[],
    started_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    heard_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);


CREATE TABLE public.workspace (
    id uuid NOT NULL,
    slug text NOT NULL,
    kind text NOT NULL,
    title text NOT NULL,
    "position" integer DEFAULT 0 NOT NULL,
    epoch integer DEFAULT 0 NOT NULL,
    last_checkpoint integer DEFAULT 0 NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    archived_at timestamp(3) with time zone
);


ALTER TABLE ONLY public.audit_entry ALTER COLUMN id SET DEFAULT nextval('public.audit_entry_id_seq'::regclass);


ALTER TABLE ONLY public.webhook_delivery ALTER COLUMN id SET DEFAULT nextval('public.webhook_delivery_id_seq'::regclass);


INSERT INTO graphile_worker._private_jobs OVERRIDING SYSTEM VALUE VALUES
	(4, NULL, 1, '{"runId" : "01a2ae24-e140-7389-b2af-9213ef3783b2"}', 0, '2026-12-25 16:59:42.135447+00', 0, 25, NULL, '2026-12-25 16:59:42.135447+00', '2026-12-25 16:59:42.135447+00', '01a2ae24-e140-7389-b2af-9213ef3783b2', NULL, NULL, 0, NULL, DEFAULT);


INSERT INTO graphile_worker._private_known_crontabs VALUES
	('clean-up', '2026-12-25 16:59:31.556+00', NULL);


INSERT INTO graphile_worker._private_tasks OVERRIDING SYSTEM VALUE VALUES
	(1, 'advance:course:anthropic'),
	(2, 'advance:course:demo'),
	(4, 'clean-up'),
	(7, 'deliver-webhook');


INSERT INTO graphile_worker.migrations VALUES
	(1, '2026-12-25 16:56:54.527443+00', true),
	(2, '2026-12-25 16:56:54.613584+00', false),
	(3, '2026-12-25 16:56:54.64139+00', true),
	(4, '2026-12-25 16:56:54.667542+00', false),
	(5, '2026-12-25 16:56:54.69557+00', false),
	(6, '2026-12-25 16:56:54.718199+00', false),
	(7, '2026-12-25 16:56:54.750756+00', false),
	(8, '2026-12-25 16:56:54.76454+00', false),
	(9, '2026-12-25 16:56:54.779414+00', false),
	(10, '2026-12-25 16:56:54.799503+00', false),
	(11, '2026-12-25 16:56:54.814601+00', true),
	(12, '2026-12-25 16:56:54.931156+00', false),
	(13, '2026-12-25 16:56:54.948457+00', true),
	(14, '2026-12-25 16:56:54.967179+00', true),
	(15, '2026-12-25 16:56:54.98623+00', false),
	(16, '2026-12-25 16:56:55.003411+00', true),
	(17, '2026-12-25 16:56:55.020316+00', false),
	(18, '2026-12-25 16:56:55.040247+00', false),
	(19, '2026-12-25 16:56:55.057862+00', true);


INSERT INTO public._prisma_migrations VALUES
	('414e6927-0df5-454f-86d0-b47be5f535a1', '2785b7a845d36f76ef0009139dfdf1ce491f9ec6968cc74493424ae6f3514422', '2026-12-25 16:56:55.289494+00', '20261225000000_init', NULL, NULL, '2026-12-25 16:56:55.07657+00', 1),
	('e4186c74-1d75-4cd1-844e-63201ea37f22', '8fd0a0025cf0d836814fc900e8ad7dc3406d7b6cfda642a487740afb6491ec96', '2026-12-25 16:56:55.403816+00', '20261225135445_audit_log', NULL, NULL, '2026-12-25 16:56:55.348559+00', 1),
	('9605b0b4-caa8-44bc-8af3-51021118ef77', '8b7434f79c85dcbdc7033e7902adbc678444639aaba4ed8f06fb7061b3c01c9d', '2026-12-25 16:56:55.502332+00', '20261225135902_webhooks_and_heartbeats', NULL, NULL, '2026-12-25 16:56:55.406214+00', 1),
	('741546df-98fc-438d-9508-b15ea8752eec', '54af80309c8605dd3ebfea1145764cf600ece491d8459c6a2999df8dc737a036', '2026-12-25 16:56:55.567945+00', '20261225140036_live_views', NULL, NULL, '2026-12-25 16:56:55.515119+00', 1),
	('c5034a5f-1972-462f-af7f-85b649a722b4', 'e8dc8e600f96ced00c2b1b8b5894fa1e7a7cecbceee7fde62ab017b6ccca0c2e', '2026-12-25 16:56:55.676507+00', '20261225140038_team', NULL, NULL, '2026-12-25 16:56:55.570121+00', 1),
	('985130e3-404e-45bd-99d7-8a660af690f7', '3eb1297c5684732afc44ec9680bd476c9895b5ee256f0229ed1e13c89944166e', '2026-12-25 16:56:55.716505+00', '20261225140458_cleanup_and_budgets', NULL, NULL, '2026-12-25 16:56:55.683425+00', 1),
	('1c354ae0-d921-4d2b-8422-a187fe53ac9a', 'dfd7e801f5fa7480781b6c59b0f369ca2572846477936e1566b141fd8eeb9c14', '2026-12-25 16:56:55.738587+00', '20261225162518_turn_checkpoints', NULL, NULL, '2026-12-25 16:56:55.724689+00', 1);


INSERT INTO public.access_link VALUES
	('01a2ae25-8056-74cd-bb56-a6956170b5bf', 'invitation', '\xeb2f0e7ced43385c0db4cabe6c02180ad1accd2277c14b14cf81476604aecf0a', 'admin@example.org', '', 'admin', NULL, '2027-01-01 17:00:22.942+00');


INSERT INTO public.approval VALUES
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 4, '101655cd-b57b-8acc-8ec1-dc46e15ea4ea', 2, 'a terminal on studio', '2026-12-25 16:57:49.962+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 4, 'fa23baea-a2af-8585-85fa-dc0a593de562', 2, 'a terminal on studio', '2026-12-25 16:58:04.452+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 4, '2cc3570f-610c-8317-806b-977952fa926a', 2, 'a terminal on studio', '2026-12-25 16:58:17.551+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 4, '5784c466-c721-8858-80fa-5c3e542b0c14', 2, 'a terminal on studio', '2026-12-25 16:58:33.654+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 4, 'c6582d5c-52c0-8404-8144-27abcf0292ce', 2, 'a terminal on studio', '2026-12-25 16:58:40.838+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 4, '2f1614a4-e940-8b95-8cbd-c5eae85b3cc3', 2, 'a terminal on studio', '2026-12-25 16:58:50.65+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 4, '01c2766b-1d98-818b-81d7-b1f8a6289588', 2, 'a terminal on studio', '2026-12-25 16:59:12.417+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 4, '9e405126-dc81-8272-8ff1-f2bcc6727346', 2, 'a terminal on studio', '2026-12-25 16:59:20.951+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 4, 'a2c20e7a-df50-8a51-8789-9b597c38e3d6', 2, 'a terminal on studio', '2026-12-25 16:59:27.064+00'),
	('01a2ae24-ddd1-75e5-9d91-142507fbf88d', 4, '1c0fea25-2e58-8ba9-8b82-e82b3b58b5fd', 2, 'a terminal on studio', '2026-12-25 16:59:42.227+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 4, '1833a85c-34f0-87a0-87f9-9ff942696bb4', 2, 'a terminal on studio', '2026-12-25 16:59:46.669+00');


INSERT INTO public.attempt VALUES
	('4a011c8f-7922-4211-bd08-526682c5fde5', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 1, 19, '/document:513ec006-0758-872d-80b1-e1430272e984@0/write', '3dfd74a31463807a3d7723f9e2137d41', '513ec006-0758-872d-80b1-e1430272e984', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_1', '{"input": 813, "output": 634, "cacheRead": 0, "cacheWrite": 621}', 141754, 14278, 0, false, false, '2026-12-25 16:57:53.551+00', '2026-12-25 16:57:54.81+00', 'a terminal on studio', false),
	('73770026-7889-490d-92ca-fb01f60595f3', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 1, 20, '/document:9648b345-91f4-80fd-8701-a4059ad6e6fe@0/write', 'bd475e790018725b48f6e49883fcca29', '9648b345-91f4-80fd-8701-a4059ad6e6fe', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_2', '{"input": 797, "output": 642, "cacheRead": 621, "cacheWrite": 0}', 141510, 12208, 0, false, false, '2026-12-25 16:57:54.148+00', '2026-12-25 16:57:55.594+00', 'a terminal on studio', false),
	('1f075236-edf3-461a-a8e0-772eefa2db4b', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 1, 30, '/document:8cef6bbb-28d3-8de8-8870-043d120c92a0@0/write', '40b445e2fd5723a786358dbac914a4cd', '8cef6bbb-28d3-8de8-8870-043d120c92a0', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_3', '{"input": 439, "output": 112, "cacheRead": 621, "cacheWrite": 0}', 106133, 3184, 0, false, false, '2026-12-25 16:57:56.858+00', '2026-12-25 16:57:57.259+00', 'a terminal on studio', false),
	('83890afd-99a8-4104-ac92-3d851aa37f1f', '01a2ae23-d546-758a-ae35-147d63219d85', 1, 1, 23, '/document:d3f4f693-3565-8ba9-8d73-deda58358d3d@0/write', 'db052e2a5a4c11c84bf97fd63258df1d', 'd3f4f693-3565-8ba9-8d73-deda58358d3d', 'anthropic:claude-sonnet-4-6', 'failed', 'rejected', 'The model provider at 127.0.0.1:44363 turned the request down. It said: prompt is too long', NULL, 'req_fake_8', '{"input": 0, "output": 0, "cacheRead": 0, "cacheWrite": 0}', 141477, 0, 0, false, false, '2026-12-25 16:58:36.281+00', '2026-12-25 16:58:36.388+00', 'a terminal on studio', false),
	('94a3b90a-527c-4a9e-aa0d-93e079e75887', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 1, 31, '/document:6db646c9-98b8-88c4-8a8d-2457c14d1a83@0/write', '6c7c780fd8016bcefeff3dc1e1000faa', '6db646c9-98b8-88c4-8a8d-2457c14d1a83', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_4', '{"input": 1732, "output": 529, "cacheRead": 621, "cacheWrite": 0}', 155577, 13318, 0, false, false, '2026-12-25 16:57:57.047+00', '2026-12-25 16:57:57.38+00', 'a terminal on studio', false),
	('f9ac6910-1c2b-4979-a50d-53351c170e76', '01a2ae23-7b83-7392-acf6-85515d960c07', 1, 1, 14, '/document:01707cf8-dcb9-80d2-8e21-788546f9c843@0/draft', 'ab55b1551d376cd8a6caae3da0adedb6', '01707cf8-dcb9-80d2-8e21-788546f9c843', 'demo', 'succeeded', NULL, NULL, NULL, NULL, '{"input": 1072, "output": 439, "cacheRead": 0, "cacheWrite": 0}', 256362, 9801, 0, false, false, '2026-12-25 16:58:12.349+00', '2026-12-25 16:58:12.465+00', 'a terminal on studio', true),
	('f82894fd-a73b-4b99-aad2-f0d807ea7059', '01a2ae23-967a-74b5-9218-38f449a98186', 1, 1, 19, '/document:f89e9241-57c5-8a0d-89aa-88d59bfd2c64@0/write', '5c93169bdc5923073b4044877e5081de', 'f89e9241-57c5-8a0d-89aa-88d59bfd2c64', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_5', '{"input": 812, "output": 636, "cacheRead": 621, "cacheWrite": 0}', 141743, 12163, 0, false, false, '2026-12-25 16:58:19.552+00', '2026-12-25 16:58:20.389+00', 'a terminal on studio', false),
	('8f8fecbd-6cd4-4530-bcb1-ce7df6600915', '01a2ae23-967a-74b5-9218-38f449a98186', 1, 1, 23, '/document:b5494d63-bba0-882e-89e6-ac335ac3c59c@0/write', 'ab2bec6a50001651e51d9609f3c93600', 'b5494d63-bba0-882e-89e6-ac335ac3c59c', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_6', '{"input": 796, "output": 642, "cacheRead": 621, "cacheWrite": 0}', 141499, 12205, 0, false, false, '2026-12-25 16:58:20.816+00', '2026-12-25 16:58:21.069+00', 'a terminal on studio', false),
	('21330846-2de7-4284-acd5-f555a5469e3b', '01a2ae23-d546-758a-ae35-147d63219d85', 1, 1, 19, '/document:d127fe42-b257-8a7f-8737-8c3c59d2b09f@0/write', '56eec44d1ef3b937a57f9c2bf173830d', 'd127fe42-b257-8a7f-8737-8c3c59d2b09f', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_7', '{"input": 811, "output": 634, "cacheRead": 621, "cacheWrite": 0}', 141720, 12130, 0, false, false, '2026-12-25 16:58:35.02+00', '2026-12-25 16:58:35.851+00', 'a terminal on studio', false),
	('49cdf980-ae42-458f-995f-77496eb65f17', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 1, 19, '/document:3399f4e6-b02f-8a70-8afa-526e6a3bd708@0/write', 'aee30b6bfa8fb6f0252845f7815f136a', '3399f4e6-b02f-8a70-8afa-526e6a3bd708', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_9', '{"input": 813, "output": 641, "cacheRead": 621, "cacheWrite": 0}', 141754, 12241, 0, false, false, '2026-12-25 16:58:42.851+00', '2026-12-25 16:58:43.79+00', 'a terminal on studio', false),
	('5aee8787-87dd-418b-b1b3-53c8a99d1b66', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 1, 42, '/document:f74065c7-9491-80e4-8bb5-5b7bfe5ea52f@23/write', '0bc3dd3201d0f612a741d40ccfb9be33', 'f74065c7-9491-80e4-8bb5-5b7bfe5ea52f', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_13', '{"input": 814, "output": 652, "cacheRead": 621, "cacheWrite": 0}', 141765, 12409, 0, false, false, '2026-12-25 16:59:06.79+00', '2026-12-25 16:59:07.389+00', 'a terminal on studio', false),
	('609eec7d-ff6f-4798-a70e-4c1fb896b3e6', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 1, 24, '/document:0b6ad0f0-a9f2-85b5-81af-b911f8ca5160@0/write', '8f52e3aa03e38932f0cd94acaccdd6bb', '0b6ad0f0-a9f2-85b5-81af-b911f8ca5160', 'anthropic:claude-sonnet-4-6', 'failed', 'rejected', 'The model provider at 127.0.0.1:44363 turned the request down. It said: prompt is too long', NULL, 'req_fake_10', '{"input": 0, "output": 0, "cacheRead": 0, "cacheWrite": 0}', 141510, 0, 0, false, false, '2026-12-25 16:58:44.365+00', '2026-12-25 16:58:44.565+00', 'a terminal on studio', false),
	('d8e9bb85-799d-4b60-898c-6215601fda29', '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 1, 19, '/document:f74065c7-9491-80e4-8bb5-5b7bfe5ea52f@0/write', '0bc3dd3201d0f612a741d40ccfb9be33', 'f74065c7-9491-80e4-8bb5-5b7bfe5ea52f', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_11', '{"input": 814, "output": 652, "cacheRead": 621, "cacheWrite": 0}', 141765, 12409, 0, false, false, '2026-12-25 16:58:52.54+00', '2026-12-25 16:58:53.548+00', 'a terminal on studio', false),
	('eceb2325-e820-4646-8913-ac53264c6287', '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 1, 24, '/document:92f526ec-d025-8d6a-80cf-c03cf9ed6008@0/write', 'd03bd6f27a30cb1646b677940a91a6de', '92f526ec-d025-8d6a-80cf-c03cf9ed6008', 'anthropic:claude-sonnet-4-6', 'failed', 'rejected', 'The model provider at 127.0.0.1:44363 turned the request down. It said: prompt is too long', NULL, 'req_fake_12', '{"input": 0, "output": 0, "cacheRead": 0, "cacheWrite": 0}', 141522, 0, 0, false, true, '2026-12-25 16:58:54.191+00', '2026-12-25 16:58:54.396+00', 'a terminal on studio', false),
	('2dc4fa6e-fcdb-484e-9fef-ad7f78ce9900', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 1, 46, '/document:92f526ec-d025-8d6a-80cf-c03cf9ed6008@0/write', 'd03bd6f27a30cb1646b677940a91a6de', '92f526ec-d025-8d6a-80cf-c03cf9ed6008', 'anthropic:claude-sonnet-4-6', 'failed', 'rejected', 'The model provider at 127.0.0.1:44363 turned the request down. It said: prompt is too long', NULL, 'req_fake_14', '{"input": 0, "output": 0, "cacheRead": 0, "cacheWrite": 0}', 141522, 0, 0, false, false, '2026-12-25 16:59:07.797+00', '2026-12-25 16:59:08.014+00', 'a terminal on studio', false),
	('f60c88e6-7225-4404-8152-5fc81e17a696', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 1, 24, '/document:6548efc2-bf1d-8af8-853d-e79ba743bbed@0/write', '29f81dd77b33f5382790e50748088d0d', '6548efc2-bf1d-8af8-853d-e79ba743bbed', 'anthropic:claude-sonnet-4-6', 'stopped', NULL, NULL, NULL, 'req_fake_16', '{"input": 795, "output": 150, "cacheRead": 621, "cacheWrite": 0}', 141477, 4822, 2572, true, false, '2026-12-25 16:59:15.005+00', '2026-12-25 16:59:16.945+00', 'a terminal on studio', false),
	('6c6b807d-e896-449d-89aa-621c72a16c77', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 1, 19, '/document:51396794-8032-8036-8c7d-ed17bc623ae2@0/write', 'dccf2e1cdb7a7b2d0a523a717cddfb50', '51396794-8032-8036-8c7d-ed17bc623ae2', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_15', '{"input": 811, "output": 638, "cacheRead": 621, "cacheWrite": 0}', 141720, 12190, 0, false, false, '2026-12-25 16:59:13.88+00', '2026-12-25 16:59:14.581+00', 'a terminal on studio', false),
	('ca81a73d-62fe-4868-b555-dc95a5aa2f09', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 1, 19, '/document:3d209290-3ad0-8cd2-8efb-5940711fd3d7@0/write', '47afa02f156d36dc789a16585e56258a', '3d209290-3ad0-8cd2-8efb-5940711fd3d7', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_17', '{"input": 815, "output": 639, "cacheRead": 621, "cacheWrite": 0}', 141777, 12217, 0, false, false, '2026-12-25 16:59:22.435+00', '2026-12-25 16:59:22.899+00', 'a terminal on studio', false),
	('96bc017f-91c3-4057-ba97-24f0aefcd7d3', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 1, 24, '/document:8b31e911-ec6f-8e4a-8b63-d64db0e6a87f@0/write', 'ce74bd468d258a05bd66042d4738b26c', '8b31e911-ec6f-8e4a-8b63-d64db0e6a87f', 'anthropic:claude-sonnet-4-6', 'open', NULL, NULL, NULL, 'req_fake_18', '{"input": 798, "output": 150, "cacheRead": 621, "cacheWrite": 0}', 141533, 4831, 2581, true, false, '2026-12-25 16:59:23.251+00', '2026-12-25 16:59:23.593+00', 'a terminal on studio', false),
	('f3393bfa-3d75-4ea6-b476-4691364562a1', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 1, 14, '/@agent:guest/@call:round 1/answer', 'ee4b0da97a28431fe7f599629b861405', NULL, 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_30', '{"input": 6, "output": 551, "cacheRead": 0, "cacheWrite": 0}', 61770, 8283, 0, false, false, '2026-12-25 17:00:14.856+00', '2026-12-25 17:00:15.746+00', 'a terminal on studio', false),
	('5c7b8387-09b8-4de7-9d6a-8aad4cf4f5b5', '01a2ae24-a5e9-7629-873a-4997b938f934', 1, 1, 19, '/document:b49c355b-1b8a-89ad-8dce-874c1383fc97@0/write', '3075676d3c34b06e9e23d4bb063295eb', 'b49c355b-1b8a-89ad-8dce-874c1383fc97', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_19', '{"input": 812, "output": 637, "cacheRead": 621, "cacheWrite": 0}', 141732, 12178, 0, false, false, '2026-12-25 16:59:35.228+00', '2026-12-25 16:59:35.828+00', 'a terminal on studio', false),
	('33757e1d-940a-41b3-a62f-377231653c11', '01a2ae24-a5e9-7629-873a-4997b938f934', 1, 1, 24, '/document:7c90c95b-89a1-8c1b-8446-f4de07d2c873@0/write', 'f457e5bd252354b89f4ef6ea399b7ecf', '7c90c95b-89a1-8c1b-8446-f4de07d2c873', 'anthropic:claude-sonnet-4-6', 'open', NULL, NULL, NULL, 'req_fake_20', '{"input": 795, "output": 150, "cacheRead": 621, "cacheWrite": 0}', 141488, 4822, 2572, true, false, '2026-12-25 16:59:36.882+00', '2026-12-25 16:59:37.352+00', 'a terminal on studio', false),
	('aa3d19b5-be55-49da-a11c-2edf509201d2', '01a2ae24-f282-70be-9644-275225d2eedc', 1, 1, 19, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/write', '8a143cb33cb1a73a48bf44a358ac424a', 'd5a4a178-f4ca-851d-8590-b87cedf42941', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_21', '{"input": 813, "output": 637, "cacheRead": 621, "cacheWrite": 0}', 141754, 12181, 0, false, false, '2026-12-25 16:59:48.732+00', '2026-12-25 16:59:49.949+00', 'a terminal on studio', false),
	('1f7a1a0d-4b13-49f9-9d30-2252078d61bb', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 1, 14, '/@agent:guest/@call:round 1/answer', '72d31a3105505b26a17071519904f994', NULL, 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_26', '{"input": 6, "output": 561, "cacheRead": 0, "cacheWrite": 0}', 61770, 8433, 0, false, false, '2026-12-25 17:00:01.83+00', '2026-12-25 17:00:03.29+00', 'a terminal on studio', false),
	('8ac1880d-f74b-4018-99a1-5ce62232c00a', '01a2ae24-f282-70be-9644-275225d2eedc', 1, 1, 25, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/cast', '56f955200f5b44e610bbc048bce2551c', 'd5a4a178-f4ca-851d-8590-b87cedf42941', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_22', '{"input": 283, "output": 194, "cacheRead": 0, "cacheWrite": 1305}', 46572, 8653, 0, false, false, '2026-12-25 16:59:50.393+00', '2026-12-25 16:59:50.901+00', 'a terminal on studio', false),
	('8da9cf36-ec99-46e2-be39-d8df6f81c7bb', '01a2ae24-f282-70be-9644-275225d2eedc', 1, 1, 46, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 1/@call:round 1/ask', '0a8143d8e5d2a87e4d998fc6541537e4', 'd5a4a178-f4ca-851d-8590-b87cedf42941', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_23', '{"input": 193, "output": 50, "cacheRead": 1305, "cacheWrite": 0}', 31710, 1721, 0, false, false, '2026-12-25 16:59:51.346+00', '2026-12-25 16:59:51.539+00', 'a terminal on studio', false),
	('0a50dd76-6907-45a6-9c7e-1a466a4ec43d', '01a2ae24-f282-70be-9644-275225d2eedc', 1, 1, 56, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 2/@call:round 1/ask', '63387315bb02c2b84c92bcc90bcd161d', 'd5a4a178-f4ca-851d-8590-b87cedf42941', 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_24', '{"input": 196, "output": 47, "cacheRead": 1305, "cacheWrite": 0}', 31748, 1685, 0, false, false, '2026-12-25 16:59:51.881+00', '2026-12-25 16:59:51.988+00', 'a terminal on studio', false),
	('6cfb701e-239c-453c-a8d7-c80509f2aaef', '01a2ae24-f282-70be-9644-275225d2eedc', 1, 1, 66, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 3/@call:round 1/ask', 'a8f4cc3529a23174ca44bba36e8082ee', 'd5a4a178-f4ca-851d-8590-b87cedf42941', 'anthropic:claude-sonnet-4-6', 'open', NULL, NULL, NULL, NULL, '{"input": 1499, "output": 0, "cacheRead": 0, "cacheWrite": 0}', 31722, 4497, 4497, true, false, '2026-12-25 16:59:52.498+00', '2026-12-25 16:59:52.498+00', 'a terminal on studio', false),
	('ededec15-2e84-4dec-99de-86b6d7e83f30', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 1, 25, '/@agent:guest/@call:round 2/answer', '62ae0aaf4fc43f8c0944711548ad643e', NULL, 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_27', '{"input": 6, "output": 554, "cacheRead": 0, "cacheWrite": 0}', 61770, 8328, 0, false, false, '2026-12-25 17:00:04.103+00', '2026-12-25 17:00:04.503+00', 'a terminal on studio', false),
	('2b99ba6b-6b2e-47f4-8f38-6fe0499b49d1', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 1, 36, '/@agent:guest/@call:round 3/answer', 'e58e5e9e896b723459172eb3e653bf1d', NULL, 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_28', '{"input": 6, "output": 555, "cacheRead": 0, "cacheWrite": 0}', 61770, 8343, 0, false, false, '2026-12-25 17:00:04.928+00', '2026-12-25 17:00:05.126+00', 'a terminal on studio', false),
	('1759f0c9-8c68-4eec-a368-4abfea0537dc', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 1, 46, '/@agent:guest/@call:round 4/answer', '4685d8a0a750095cd7a930588d564c31', NULL, 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_29', '{"input": 6, "output": 552, "cacheRead": 0, "cacheWrite": 0}', 61770, 8298, 0, false, false, '2026-12-25 17:00:05.596+00', '2026-12-25 17:00:05.735+00', 'a terminal on studio', false),
	('fa72ce86-46c8-4580-be78-7a522d21cfaf', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 1, 25, '/@agent:guest/@call:round 2/answer', '86292eb231dc007fe874d19a912a30f1', NULL, 'anthropic:claude-sonnet-4-6', 'succeeded', NULL, NULL, NULL, 'req_fake_31', '{"input": 6, "output": 558, "cacheRead": 0, "cacheWrite": 0}', 61770, 8388, 0, false, false, '2026-12-25 17:00:16.434+00', '2026-12-25 17:00:16.886+00', 'a terminal on studio', false),
	('e239485c-4dd9-43e9-9c4b-5c4bbcb70caf', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 1, 35, '/@agent:guest/@call:round 3/answer', 'c61ea94c67d5b10a820207fec97411ae', NULL, 'anthropic:claude-sonnet-4-6', 'open', NULL, NULL, NULL, 'req_fake_32', '{"input": 6, "output": 150, "cacheRead": 0, "cacheWrite": 0}', 61770, 2268, 18, true, false, '2026-12-25 17:00:17.332+00', '2026-12-25 17:00:17.611+00', 'a terminal on studio', false);


INSERT INTO public.attempt_prompt VALUES
	('f9ac6910-1c2b-4979-a50d-53351c170e76', '\x1b471100c437533f4fd737dc92c6654af73aa5756e814548e258063404687da5df4e391fe2ff37fdb6b8551261f4bdf7cd9c3393fc96ffb7245b7a99044496d21c0e844322e90ee95989eac8ea7b9902a439ce4a1ccb0dff08fff94638845fb4831abf795730af65a2e0a595bfcb6d0b85b5490773b4c0b645c4ac8813552610549e63a98519378c2840ac165ec27984445df83df57c26e1fb9931b32140cac2602acbc4ff267ad2b2c31564e727b3ba3490c03ad3207f3fdca1f141822cb6c9b1792e981311f73be68b42fc16f6800f856736625d7945fb5220ead7cb80bf4c59b27cac1b76ed0ad93964b9876084b647d89af022988903cc81610f8b7ea03f2f43bbdfc6c9215d585ecb372ca17aea60f8917e41c3c70795a1b1378663b60cc8603928bc47f696660cf134a58d98c46387600429b8f8e0262a034488981c02ed84d6a7dac80001067b70607d837015b7cbc0c2bb719883bd54c25b6f3440802bf1eec26bbb0f5cd935ed582404387b66e256f5ca97d99a18347c367de09999bef0c0e0b5fc555daa4db8d1082709cfda15ca66542c0937c4863a08df5feb50d1a93554cf8cc5c38b27cc09110be66bbb8d69c1a6068f57af6c1101c541782c811e3827489a9960004695f0a55dab2a57795b98f513a312aa3d621212c1ee11114b9533b4611a5488c7ea2198833328948e3c61099fb3c717a893ad66848b1f5427868d2797fda4ed5570be31a6281dc7955a65ebc5ab512e5f1605b45e8b30da612adafa4fad7ac33b095f2a1688295b04ee2f39b7bdb5d9795f2db4258ac6e85318a0a783fc40313f9bd91840f0ee4b59bee71bc74a906b341932e2d3a3696f9d47a015de6c281c91b3527984a2db6f6223839ee3ce82d30ec4cc8089fe89e9ce55431339b8309d6036420c958c08171ddfb51f50470f5ee165b190efe8243c8a54c0f187ff856fe6265f046f18ea7856796027a254cb5172d6e5959a4b2eed621cd91e23f228cf181acd4e2fdd76bef1c32926d451c4ee240511045d410c94e496aa6cdb65d2a857499e0c9c6e9db412f22034a04f5eb106160e1cba1b998da5aca5aaf1d8da65f0eeccec7dad4b750ac3d43830e4a0992a53f8307341d5a5de47fa09c8f001bc007112f6e1306fa219e16993cf3039250917de4ae8149ad3e91af5981a84bacf8eda8a8f54b4f4669677d128471538f6a1e3b3d7bc9b252b9db484afab0fb894a4e8188fcdae3420607b461cc9f2dee5d0bfc39ebfbf99e59dd217376cb362504d6bb6ff4cf92867997ebd80b0288d69886933faed7d8574622be13bed5a8f15256d0f96379af669d6eeb685bec4333c40ff2f5d182b3bd6b991b10d9b2d1f7f33cb7bb45cc669a002c4624791861b1b468b0788831c4df86ed6e66f830ffa8149e25a9ecbf25302756ce177246e70ead3ec8a39aa5bc2c72a36b57d44c2f249ec29ad9564677610ec785d861fae5c68d2697f33cb0771e7226585a598afa7d92aaa3cf2fe8f0aeda34edb7a270b216b58639ffe466a43668af6e0eacb09ef6b822f1b0f516725b459d9b3b13496ebc37fc64b2981cbb669f3b19cc65ae0e4bef535ac6e6b2b55a8ed28726ae34e1bf97188616d7a593d1cc251633b6fbedf68d4fe1f86de5a1dfad22ff863c0f2811c02653cf0760c5464bdb10df44a5e7523e13b765f9820758904181523014bbb833fe546a406e70ac1c6cbe0c448e9521e092c43ab8d557c1c10a48b3f89b8c1593ad59508012bf7f00ec8b0cc0f0d7e8a81d6357d1b891c462b02557ee2c677dde24d40bd86a5c29c73eb76a212697d963a74884c74b5bb205e27d2282b42ab844f324ffa2aa10817011a9edcccaecf8df9c18b41bd6a81c5cb02aadf7fbb3bc237ed2633e48e28029e805a3b243a1671e1369d1165016a88f5d562810a6161904516440e3d69e6c42c797d9fb32a28294a8b807cd41acc884b2335ae5544c126be250f577103ac4f5d0c8558001d2239bbd678d049aae1c88c141431169a474aa549f4fc30622d3377a55b23199a1445b56aca79127c12121633798f2b8e1c25779963c2dc3fac2c4f94163e8018d3172b99f74ecc3d00203028b0bc30960944ac720357615f38527b5d52acf6664f2469a0354ff3101ccb3f32a0b42a84cd85df746373895bf0703c972e5b32f0eab4e7583b43c7f16285bf5cb225b722ed8e9a03a0edd2353bb93164112b6471e908aa634defe48072831cae18e4c0e56772489fd0062b875163660847b5cdc17ee0ca63edebf87e76e48d62234ef87ef0758f6af7f887278533397c6e85eac51c3893d11cf4c3072af0b9234101db4007ac75d9f4ee37bdfefebbce960863ad60ada856d9bb570a1794dde5b24788212af986995d12d7a8af6528d078bffecec1eaebfe7b50216b23c71937adc918b7d050b609ac8a2ec7a4815fd6321b4abea05f4e77ebb42c3b30a0c41ad51bb7a542fd39aadb9acb627edcd211cf3f777ef6f997f1a0015131bec38fe40a301f79993c4599cad0155c722d210782053328968fbcfbded778e955feee9287bb8e0cbadc9a263ea4a5ea8f1cecf6e81c0ec8e1ff7fffcb21365b3f65c2e1dbabfc76778ac98ded4a01cfdd401245bcd2de8507a76defb472d4e6efa1547a2b55e50b45e29aabcfbff0d783bf1efc15fe02', 'brotli', '\xe3e7e0254fb10f0f2c809c6d170ec54bc8a69ccfcefddb063a11fb1c2a396eab'),
	('21330846-2de7-4284-acd5-f555a5469e3b', '\x1bd81600c43755bfaaf68d365ce2e786acf5869479011661896309d01094f579b9abae2ecebe969fcacc658404083c75f79ba97a33bbeb9f6bc3fd53cc2b873cfbefc09e43426723093043414766439e907585833ab117af6c818510b8a9fdfa8fe63f7ea6699b2fba80327ff8b6e0bc966dc4d5cabfcdf9150a27271dec69c4dcae1cce8a7821490f82c92bdc6a612806891c6acd7085f3048d1af83dedfc2e8ff703e3cc0687962bc3545926fe7ba25b8d154541b67f98d5eb1d0966a70595cfeb0a8b2f3d74b1971c3be188732252dde3242ad49fe11df061f06c126bcb0fe932468896ed3581bfeb830479ac2baa2e0679d806394230c2da1bac4344156c8a1dd301b1d751bfd09f6f4097b21b4f0e6930f3ba7dc375a4e20fb07ea43f30f0b853e93297c1b0cc6e03b21c5b83bf4df691d3e86e35b54d3889c716611264e0d583e3a874a890707208ace3f9981a2303020cf6e0c0fa15caf59c27c1fc6e1c56602fbdf07a344e80c395b8f7aaa471cf15634fac6391e070f66ceaf6e9c09bd93d3138f1b9ffc235c332b260f05afed94fc94eb891843bc253bbc2d88c8aebc219b1a103f8fb6d032a06b37af2cc143d7cf59d392162c17ced51661af15283e354129b434051888825b003cf099265b60cc0e83d5ece6b9fe4a0ef0c67fd246784be3a9c8444b0fb070e63923d34e3342877cba62158813328949efbce3c9eb3c7af904eb61a84a31ff45bc61cefc6bad2de55f024334e511ae34039b11d259a512edf4505b47ec4c1a8c254b53b9f722a033ff478a9b8414c971d70ff7ae15c473b1eea3c43f74591197d5606e8a9911fa8e62b031b03083efd5490f77c5c7027c8dbd41b32e2e58de992eb5f41cb6f0ee41be4ec557e45d10737b19241cfb8b0605b81981998181f4c779f0c4354e0c27482630799a842226c34aebab4483b0fbec9e368215feb4978546985823ffc4ff86665fa25f086b5eed62a0f3c7488c972949cf5c64cb9682eeb428e5c63441e1519c3c169a7973e287c5cda554ca81b87b7931444107405313052b855e5dc369345a3492a3fc1e5ab93f64225080de88bffb106160e143d4866b2742926338ee645bab238338f7e7b9154280c53e3d2908386247df83073c1d49d5e47fa716478072f409c7815877913c3084f0ff90c93539170e1ad844ea1399deea01dcb09a1edf3c65ae957135dbf19e42e1a55a8022f7ddfe6cc36df0e92955e348fd7a974b854a4e8e4961dcfd421e07c401ce9f29da93d7ec09ebfbe19e44e5cc662580745a79ad6ecfd33e5a33ccbf4f511845169e7452c87d15fd1574827ee7bbcd3c5ea29a1a4bd83e5c7b22efda04b995bd84b3c2302f4ffa5893173c13c643236b139f2f866907b344e721aa800b178a044e2a68cd1e201e220cf7bbc1b34978f5e843e679a8491f7413e25d0c016fe88a4180a2dfd500cf3bcae1e8f55e6d4de2312335fc49ed25a47b667076ecba73afceacc917aedebcd200fe22e44ca4d9668be5e66aba4fac8fb7f10a94a5d8ef5ad2084ecc03df6e96fa43664a6180fae7ec3e3be26f82e7317755642db2c473656c6f254fc53ae5202979dd3cbc7f234d615b6ee3bbd87d52735c724942b8a9c89dce520bfdeb866ce3acda5699b8dc5f24d2060e4c82abbd0dc79777f2e344024fa781da179cd781e9c0bcde6cc00c1017fbb5b724edd322ed3770674a64de87c1a5a5a838d68bcc1e3c9f0da03a18f68b62afd613ab00359e586a01be57bbe8a2d67dcf6ab60988c578772ab644ef63d4152c52e885e3f269b33ab87201bb9e252d3f44d39b4f25190970aa61e6c06352f272b1cdda8e94d5b2646b8d9ead70a5820f746facc47f7160505e75be1393314eeb136a98cee1945d6212d32151ce9d711ae7cda1c41c7b7ce1fdae0e8637f274d732294bc79eed2d9b39c86644392822fcd7003e7e94333c8bd0abfdc7d67d84a25226b0b3907138e7074b7ef9fbca0bc8fba8ac727cd31d785841089c1577047c9e72a02ceb03b54bdd09531516497bdea13237fd40739ef7107039486f2aba834cc53ac9488f2b8e67b66b6d4ba1a5c77b92a94a59cb16bba17941508d6778c5c16f1b787a53cc8fae1a3993bed25195b58bf7d028479f9fdf71157cad818c3743cb0d12b9ec80d447627e3f4445f2e7a253449f6fd95d0f820173c1e290a4bd10b84131659e3094ba71f5dc8cc20fc056db5c2da6cfa718e87fa76c6b76f93212406166964ed892d9ba9bce1e8d75241ff39d9ea4ffa20173d5eabe9738ab8b2cbc726263184a628c9b5105d8546174cca958f289f4ffda2ca2ed41510876b7f65cebaa5ed58619d1147bddf61cd3e7e5f3376cc466e0f94a3f0b99a98e93273cfc5514f3b8a72f724df87d27d5eb8c6f598763be8fb4ea9a08e664082ffff87412e79bc2b3c9beec81b69bc10002948528ca8ea844163c4d8ecc42eb55d0ee20d5631eb732eef954f406e06e9a8a0f951a1791218d92e99e83884b56e6ac378f9d5477d100047783034461227ac6cde3dffcb7ba4e3b9b493eda93e5a0ef533f8b5558f2c604882b8062d045110288790531702961dcaca556b3579e586670269c011b302474ffb0a9d820400214007f9894c5029e12214f05eb8d3d06b4bffb18faadd206397046d92509d1f880da427da285135cf70c6982c44f1cff2d5927db2d276296234efaa54642d10a4ed58cbade4f64c8512a0223bfa18f88d8097ca87c1f20b2272f411ae0aef63b56d4d9cdee303e77f0d4868d4be760b4c81e577a636a8bc5bbd08bc3c77b3f8c4b151edc52e001a294b4357e96692fe7a95681d55c3dbe92d24b1325b5dc8a244b0baa4dc60132aa2afb4c42e5225697c4a76a6c575da392e5aa405ae44e75b4bdc840ed86c197d6dc749e89b124d84d8e78d5f66274244ee12e02b171f281ae4bfa01cbedac74bf22c702073e4530c6cf898397294f2e57b3af13b4e87564c3310f755663857ffe6f9cb1e6f79373aef19800fbd1b500746e17ad53212e189ce5c8d8e5d6571ae16a0340cebedc58d4db57af296e0bc999b3d1b879e32276e98e75149fad29460a085803c84585f91a403964de89fc1fab956ba6bd1c486384c33f4343401d77d902b9aa3e17806ad0fc05b7864821ab79c0cba268a47364dd8a88617b323a39eace547b906ba5ab020b4e9e6d469a024f5bcf0ea835ce503b7caaa473748b5773e66cfc5a95576a64c441fa913275a9fc7008d95c340900ff74b669cf778956143d1b08d9a36d6baee103c0de5e54b24d105fbc1e4ebfbfd9a02aa8eb63149507e4efb3af45c3fb06d6b5453d926f7346c4ab4d505d132ebf488c0579443244cf9c4f900816568a40a4deac831f049ab191361159d1b99aed2864b6cb1f836132473b03b2d42a3184073d491fcffef7fc4a50f72c7bd0ab39ac0ecf57a4b789e9b33d3b4257e49baa0e8a7b2e3c48505c254f849604352acb79f345423aaf3cd5f', 'brotli', '\x9e22006be4a22f8ba8729356ac3720dbbdad5fb1d6ff1594b0d749810778b152'),
	('83890afd-99a8-4104-ac92-3d851aa37f1f', '\x1b95164414f30150840c73fba6da5bd5bed18544d321cbeb90322f6045acc4f914a021a82ff372575d5d9cffb5b4bc6346d080c0f57bef7757fdee1979c24a3523adf662949c428f9c460e09ad8dee00333ce8c86cc813b2ad7051a7fe1182340db3551379d51a2abac76b53afd0cb9138b62b8dd2ffd1fdc7cf747df7515750e137df16cc6b59469cadfcdb5c1ea17032e9604b19b1ed1c6645bc26c90882cb2b5c6a61530d1a39cc9ae10ce709162d807bfaf90d1e6f26c6cc0687959d21545689ff9ee85e634355901dddcceab58104d11940f57ddfe0f1d6c3167bc8b1738e981391da1ee75161fe0ccf800f8767d3585bbe43d71c215ab757007fd70709f24037345d1df2a00f7202c9086f9f6213114db0103bc201b5fba81f88e7ebd0b5eec6c9210b445e976fb88654fd01fafbfa0582f70795a17015866576199036f70e7f95ec2dc3e86e35ad4d98c4638b100439b8bbfb252b1d26244c0e8177bc1c53323228c0680f00d63718b7e6322be6b7f2b042f7b216de8ec60038a0c4bdbb9ae41e55674fbc6399e0007b3673d7e99837b36b6230f079fcc0359b35b362402d7fade764136ea4e18a70d7ae7036b3e29a70416ee800fe66dbc08ac1ad9e909922c2bbef0c84c805c3dac3c294f15083fba926368784a212914be007ce099267960cc2587b3c8beb3ac9b1bd33ccfa49ce09ebe630098964f70f1c72922368c1342877cba62958a167502aed7c671e4f18f11dd264ab8d70c4c17acf88f12ab795f6ac82e7853145691fc75412db51a21b05f9312aa8f55d0e460da6a6dd7e5f5215fcc0e399e202316371e0fd6b954b937636b52542f74451987d3a03f5d4a80f34f3b9898d0904ef7e2ac81bfe527125c85b341a2ae2cb3bd3b5d4bf92965f13e43be65cabfccaa2f7af6123a39efdca827d0363667062bc31dd6d3288a8d00b1304670e12a842236cb4df74ed910e08bec1395bcad73a098f2675a8fcc3ff04362bb32fa16fe8f5b05675e081434c56a304d6eb0b956ab9bc0b3d72cb11212a760c07c34e94deaffca5f6ab58504f1d9e4e521441d215c5c049e1529573db4c1e8d2ea97c80cb47275d0bd52434a22ffec71a583a50f5a099e932a698dcb8b7ac32d415cc3cfaad55526d61581a5b430dda2419d387950bae1ef50aca8fa3c23bfa02e4893775583721467c7a08332c4e45c1055a499d627382eea01fcb80d0f779e7adf4ab8bae5d0b728b8d2a8c022f7ddfeee436df0e52955e6b1e2f521d78a928d1c92d3b5b6860c0f9c438b2e53b737ffcc03d7f7d2dc8cdb8e66ad826c5a05ad6ecf9338551ce327d7104212b1dbc8aa518fd8e58613b71cfe3b5ae5e4f8925ed192cdf53741d275d6b6ce12ff51991a0ff2fcd8c852b96a990b1a94dc9fbd782dca63ceb69a402c6e28112a99b0a47ab0f500fb2ebf17ad252df7a55fac82c0992b741de17d0d02dfc114935545ac7a93a6657378f072a31b5e78844e48bdc53591bc98eba03b7e5531b7e75e148a38eed5a90bb791732e5064b34ac97d52aa93d42ff0f2235ad4b59df0ad2901db8c63ef1c6d6869d29e401ead73dee68811f0b0f596743688b72ecc6ca5c9eaaff1167290164e7f4f0b19cc6da610fdfe935acdeaf2526a1d230c899e85d0af9f5ce754bd179a95ddfed3c96af110133475e5985eecabbdb33a12322b58fd710ba171dcffdd3a1db9d141000f8dbc35a4a1ad6bccedf19d8993e21f8245a56a31b91bc8dc743f1da03a98f6cb651fa8374cc0ecd2a3744bb513ee7abbae58ccb7e151d26f3d5615c970c64df13a454ac82d8f563b23bb97a1364a7575c6a96be248756ae83bc4165465f885e6d17b7d6942348979415f28b746adf8ee72b9a29b2c275fe558a5f2bb4a61f0f7a708bfb416ea6d9a1a2b81ba7cf9f3ad590b05350df89666786ab2f4fef7841d82840b5face88912e8a2d572818881672c9ddbe7ff294ca51d44d3cde6b89852ab079acea5fc11d259f6ee7191e77947861a899e5b32b3df55792dfed839cf1b8898907c3d8a9182658986d1c10f5712dd62c4ba9c70970d76eca43a994db9a2ee464ddbdbd68181b5124cf16968a189bff77171e749464ec618bf4eb09cbfafbef99144a60efc3341fb3f5469c850d3a75a7e374962e173d17ba24fbfe4ae87c90b31ef7954265e805c2571ee9f1b0c566037ea13033e817f4430d0eaca66fe7b8236f6772fa3619bd41b03a3e0e1c05d03036a1f43155e035d9eaf7fb20e73c5ea8d9f311eaca2fef9999c410ba11456ea3c82e74b62028afbcc5d8f7233f685816060550876b7f6529baa77d6eb097351c83f5115bc1f83d2d38702b716ba21295cfcdc5ac75995f30710c861d236af71dba4fe3ee796d14aec57438f0d6776a63648ce413f0ff1f0639eff1baf262b683f4539ec5cffec1b54fa7e31130588c1c9b7db54b6de772b8cc21487fda15adf2f6c5cd212355bc72e1608fc4e0aade581654c721ec7597da085ab87ab70f02e004ee8a86243d10bacacebb973fde24032fb53fd99ec44d3bb51f9063937e541f64301c81fe177f40702839590858d94ddd58725673569ef2c2fe0c3822a4f3e8e9485e7322014088ae61fe44268494f01f2490bd48a7cda83d77c73e92aa618e6312781c415a1fa80df416aed18a0cb4714caa48fc2eef0bd9e7555aae751a8bd712132d07ec66999b564a6ecf54fb39e4d4c916c8898097c18783e5a72ce26443aa22fb2895cd81597bbc25ec2f0009651d9bd4b700daef2c6cf07037b107bc3cbaa61cf1de906a51c2c305690d96d08d24e315896776a8e1edf4fa8f18cc26eaa82804ab2d15774ca80853a8c5a15235d3f815d7c9d8fb74485cf89b05aec4e4eb25be8409b8d8d3f1dade27c1f4249a08b18f8d1c66378588dc25c057ae3ec0f895bfe00bbead8fd7ee59e040e6cae734f0c247cc91e32c9fbdad33dfa074f0511613ebee0ac3b9cc97dd0b1eaff89093f763001f8c97eb3959adc27e530d88f284ad56c36eabaccee5df29c2306e775d6ca1d573b684e4cdecd49c3a18c23c719b65c941329714849967d0ff275b7a56eb1d493ba0e681f985d5cf4da6f6a28d0d759816e859d009b8e6835c8c1c6ee1c788fa00bc85ef3b50e37a9121d644f548c7832e33b298768a0c55eb8f4a0d5852584144332e6988404d6a5778f3412ef1819b75d3135737b51b36a661e2e4737dac4ec41ca91327eacfe0000bd3b24090778e6b619cf178de6103e35f466d1bbd6e3b844c83367c8624ba623fd87cfd68bf45055587e74b12949e40f335c3c8e49f9eab734d57da6df248c3a62c5916869e339b46ecbba21ea2c9945f171f20d0866e56c1618e1c030f0db326c210931b9dae52b724fa23beef04c912ec768fd00506d0dc1b48fefff73fe2b20e7233bd8a65b509d3a8f59ef0ec2c8569de13bf241626cc50da457cb240980a9fe01a9262dc3ef1938b34faee2f', 'brotli', '\xb75bb076a9fafa951eff481cd665169fbbc4f796d072261f8e97eb1d04cc0348'),
	('49cdf980-ae42-458f-995f-77496eb65f17', '\x1be11600c43755fbaaf68d2e242e7fc8fefe21655e804558e298023404b55a5eeeaaab8bf3ff5bbe6ab39c206440a07cef7d33e7bc99ddcdef678b24d7fe9dd267bf0456a95f464a900d58a0612a4b206f28b697f9d45eed96080486817df9ea2dffe8fee367ba4df7491750e12ffb82752deb884f2bdfe7f20a85a34507479431b70b8755112f2519403079855b2d0cd5209143ad093ee13c41a3067e4f3b7fc0e3edc858d9e0d07261982acbc47f4f74a7b1a12ac80e0fb37aa327c1ecb4a0faddb2c1e2730f5dec25c78e39624d446a671c4785fa13bc033e0c9e4d621df9095d7284683d5e13f8bb3e489087baa2e96290479b20470846587b857588a8824db1633a20f632eaf7f4e79bd0a59ec6c5210d665eb76fb88154fd05960ff4670cbcddabf485eb60d866b70199e78dc1df23fb86d3e86e37b54d58c4639b300932f0e2de49543a5448581c02eb78b9a6c6c88000833d38b07e85723d974930bf1d8715d84b2fbc5e8d13e070259ebda869dc33d5d823eb5824389c3d9bba7d3ae6c3ec9e189cf83c7ccf3dc3925930782dffeca7640b6e24e186f0d4ae3036a3e28670416ce802fef6d8808ac1ac9e3c33450f5f7c674e8858305f7b5c98325e6a703bd5c4e6105014226209ecc03541b2cc9a0118bdc7f379ed931ceb3bc1aa9fe48cd03787454804bb7fe090931ca005cba0dc6d1b876005cea0507ae13bf378ca1ebf405a6c3508473fe8778c39dee4b6d3de55f0b83096286de3984a62bb4a34a35cbe8b0a68fd94835183a96a773f9454077ee4f15c718398ae38e0fe8dcaa58d7638b679861e88a230fa2c0cd053233f50cd37463606107cfb5341def249c59d20efd060c88857b6a64ba97f052dbf3e906f91b357f915451f5ec74a063ddb9505bb06c4ccc0c4f860ba47c93044052e4c27387490892a24c241db4d970dd2de836f71ce16f2b52ec2a34a0b54fce17fc2372bd32f81372c75bf5779e091434c96a3e4ac37672a5573591772e41623f2a8c818764e3bbdf461e593bad9c584ba72783b4941044157100323855b554eed3059349aa4f2135cbe3a692f5483d080bef81f6b60e140d18364264b976232e3d6bc485f1767e6d5ef2c922a85616a9c1b72d09064081f662e98bad3ab483f8e0cefe00588136fe2306f6218e1e92e9f61722a122ebc95d02934a7d3edb4633921b47dde5a2bfd6aa21bd783dc46a30a55e0a5576d4f1db31f242bbd6c1e2f53ed71a948d1c96d3b9ca947c0e98838d2e5dcb4b97ec09ebfbe1ee4565c7235aca3a2574d6bf6fe99f251ae327d7b04212bedbd88e530fa2bfa0ae9c4038f37ba583d2594b477b0fc4cd1651875a9730b7b89674480febf343166ae98c742c6263647debe1ee40ee5494e031520162f9448dc54305a3c401ce4458f37a396fa8d57a1cf982661e4a3201f1268600b7f44520d959661ac867951578f872a736aef1189992f624f69ad233bb003b7ed631d7e75e648830eed7a907b711722e5164b345f2fb355527de4fd3f88d4a42ec7da0b42c876dc639ffe466a43668af1e0ea373dee6a82ef0af7516725b4cd726463652c8fc53fe1534ae0b2537af9582e635d60e7bee37b587d5e4b4c42a5a1c819c95d0ef2eb9debe6a2d35cbb4db7b558be0e048c1c59e55ce8de96f5839923ce840e8bc4206f20742f49cfc333a1db9e1a23f8e06ff74b29a95ff2327d6700689a85fea7d1a5380889c61b3c1e0daf3310fd08682bd41fa56376e0ab3c108ca37cd55711e68c3b7f15249321ebd06f91cccf5e11245b9c0ba2da8fc9f6d4114390ad6871ab29fb8eecdaf938c873055f0f9683a65792558e6e04f5962d13e3dc64f56e852df07b2543fea3938b8882f92df0941f0afd58a15446fa8c28eb92169f0a91f4eb0857bfdd3b829aef9edd75ccc137fdad34cd8ce0f2d6990ba74f931bb20e090be234c19d9cc74fcf203f2b1c74f39d812cf588f42d241f4c3be2d2ddb97ff28cca21ea2a1e1fb4c4a41732436408dfc25d259f290d38cfeee0f5425f73c6c82e8dd55f8dfc691fe4acc72d8c981aeab0a2e4307fb19a22cae39af899e2d2c6e1e0c0f355312d95d45dd34da1ac52b0066424b508c423584a882c243e5db8d74192b185f5dbe7409897df7fcf005346c8364cf3311bcfe28a6e40b33b19c72b7eb9e98dd02539f75742e7839cf378a0702c452f10beb2c8128fe83a5de9426146e3afd9942d2cd2c6df4cf174dfce40b74f06951858ec9145288e6ca63a87a35f4f15c377c9767fde0739eff1524d9f13c4955d3e3331892174d5496e15e92274ba6052ae7e833afac4ef55e2850203e270efafcc4577b4cb0dd6227114fe1dd6e2e30fb460cfb4e4ce48250a9f9b89993733375f1c85b5a33a77cff67dace1a79574dc8869bf07c073b5a13bba0209feff1f06b9e0f1a6f26cba2381a4fc8900e4224961a26a13068d116393af4ea9ed73212eb39c599e7109b07c1472334847155d900a5d9440cd36c944c725ac87531bd2cbaf3eed830038c2bda13192c86165f3eee55f3e243dcf7533d99e0aa5f9d8be03d1b63292950cd910f7a097202e02e510726a47c0b2435db97cad26af5cf1cc240d38626ee0e8e950aa53900020c4e8203f91092a257c1a05bc17ee340cbaa903708ecade20639704fd9250a6ef880d2429da285159cf70c698ac48f1cff21d937db2d27aa962346fca55e42e30a5756e75577267a6ca0d509a1d7c13888e8097ca87c1f2334672f00d5c15dec7b2dbba39bdc73bf2ff169050d6a1b50d4c81f977a63638bd5be108bc3c73bd0ac5b551f6c576003a2a73437be95692e16ab968ad55c3dbf1bd24b1335b81c8ea44b03aa7d269132aa2c134c73e5225697c5c7666c665da3b2e7aa505ae44e75b4a3c840ed8eca87d6dd74968a0124d84d8678d6866274244ee12e02b171fa81ee4bf201ebedac76bf22c702073e4530c1cf884397294f2f53b3af1cb4e879e4c3332f84561385723e7c58b1eaf799f9df714c087260ed803a370b96a3d89f0448bae46ebaeb238572f501a86fdf606c7a65a3d794b70decc5d9f954373991337cc735692be34e618e825200f21d61724e980f5131a69b07e6e25ef5234b1210ed30c3d0d4dc00d1fe492e6e83c9e42eb1df0169e9da0c6bd2783ae89e291dd1376ace1c56ccda8396bf951ae81f6162c086dba39f51a2849bd28bcfa2097f9c0edbaead19d52ede58fd97c71ea999d2a13d147eac4899667314063753110e493c35218673d5e64d8503daca3a68da5ae27044f439df91a4974c1be33f9fae1bca682aaa37f4c12949f32bf0e031712ecdf1adb54b6c9030d1bd36db543b4cd5a3ea2f115e51009533e7a3e40601e3aa942b73a720c7cabdd8c89b08bce8d4c5769e725f65a7c97099239d8dd0d42a7184073ab27f9ffdfff884b1fe4967b15663581d9f4f50de179612e4cd38ef8256987a2b1cad61337160853e16b830d49b1dfbef6501da9ce777f01', 'brotli', '\x6ef1352e13486e44222165d5cd3319f1f3834a3749ff0ca08b4571fb3796d262'),
	('609eec7d-ff6f-4798-a70e-4c1fb896b3e6', '\x1b9e164414f30150840c73fba6da5bd5bed18544d321cbeb90322f6045acc4f914a021a82ff372575d5d9cff35adbc6346d080c0f57bef7757fd6e69acb0b3256976f7629c710aad71d23824b436ba03ccf0a023b3214fc8b6c2459dfa4708d234cc564de4556ba8e81eaf4dbd422f47e2d8ae344aff47f71f3fd3f5dd475d4185df7c5b30af651d71b6f26f737984c2d9a48333ca886de7302be2354946105c5ee1520b9b6ad0c861d60267384fb06805dcd3cf6ff0783331663638acec0ca1b24afcf744f71a1baa82ece86656af0d2488ce00aaeffb068fb71eb6d8438e9d73c49c88d4f6388f0af31778067c383c9bc6daf21dbae608d1babd02f8bb3e489007baa1e9ea90077d9013484678fb189b88688285d8110ea8dd47fd403c5f87ae75374e0e5921f2ba7cc335a4ea0fd0dfd72f10bc3ba80c85ab302cb3cb80b4b977f8ab646f194677ab696dc2241e5b8420c8c1dddd2f59e93021617208bce3e59892914101467b00b0bec1b889cbac98dfcac30addcb24bc1d8d017040897b7735c93da8ce9e79c732c101f66ce64ee99837b36b6230f079fcc0359b35b362402d7f4d73b20937d2f08470d7ae7036b3e29a70416ee800fe66dbc08ac1ad9e909922c2bbef0c84c805c3dac3c294f15083bba926368784a212914be007ce099267d60cc2983c9ec5754a726cef02b37e9273c2d41c262191ecfe81434e72042d9806e56ed93c052bf40c4aa5adefcce30923be439a6cb5118e3898f68c189fe4b6d29e55f0bc30a628ede2984a623b4a74a3203f4605b5becbc1a8c1d4b4dbef4baa821f783c535c20662c0ebc7fad7269d24ea7b644e89e280ab34f67a09e1af581663e37b13181e0dd4f0579c35f2aae04798b4643457c7967ba96fa57d2f26b827cc79c93caaf2c7aff1a3632ead9ad2cd83730660627c61bd33d4b0611157a6182e0d441025568848d769bae3dd201c13738674bf95a27e1d1a40e957ff89fc06665f625f40dbd1ed6aa0e3c7088c96a94c07a7da1522d9777a1476e392244c58e616fd889d2fb95bfd47e150beab1c3d3498a2248baa21838295caa72699bc9a3d125950f70f9e8a493504d4223fae27fac81a503550f9a992e638ac98d3bcb2a435dc1cca3df5a25d51686a5b135d4a04d92317d58b9e0ea51afa0fc382abca32f409e785387751362c4a7fb30c3e254145ca095d4293627e8f6fab10c087d9f77de4abfbae8dab520b7d8a8c228f0d2f7ed4e6ef3ed2055e9b5e6f122d581978a129ddcb2d38506065c4e8c235bbe33f7c70fdcf3d7d782dc8c6bae866d520caa65cd9e3f5318e52cd3174710b2d2c1ab588ad1ef8815b613f73c5eebeaf59458d29ec1f23d45d771d2b5c616fe529f1109faffd2cc58b862990a199bda94bc7b2dc86dcab39e462a602c1e2891baa970b4fa00f520db1eaf272df5ad57a50fcc9220f92cc8fb021aba853f22a9864aeb3855c76cebe6f14025a6f61c91887c917b2a6b23d95177e0b67c6ec3af2e1c69d4b15d0b7237ef42a6dc608986f5b25a25b547e8ff41a4a67529eb5b411ab23dd7d827ded8dab033853c40fdbac71d2df063e121eb6c086d518edd5899cb73f53fe22c2580ec921e3e96d3583bece13bbf86d5fbb5c424541a063933bd4b21bfdeb96e293a2fb5ebbb9dc7f2352260e6c82bdf09ddd3b2be3173c499d071913ac86b08dd8ba6e7fee9d0ed4eca0818fced612d250d6b5ee7ef0c044db7107f922ec3d19048dec6e3a178ed81ec4742db40fd413a66877e951ba2e3281ff5550d73c695bf8a269329ebb0af4b86b3ef09522dbe13c4b41f93ddc92d364176aac5a566ec4bb26fe514e40d3633ba43746cdbb8b5a61c41bd24ae90652455fb76385fd74cf115baf3af52fc5ab92d54e471f76e743fc8cd34bb555c77e3f4f953a73a13b60c6a40d1f52c7019e6f9ad2f082405ba4ebe3386a4a362ef152a076286a472b7ef9f3ca5721475138ff75a62c50ab41ecbfb577047c9a7fb7a06c91d375e186aa6fbec6a50fd95e477fb20673c6e6222c430882ac60b166c1b10447d5cab36eb53ead102f4b59b12522a75b7a62b3a599b6faf1ec68e145974064bd58ca38077171e749464ec610bf6eb09cbfafbef991d4a78efc2341fb335499c8e0d5e75a7e37cba2e173d17ba24fbfe4ae87c90b31ef7954b65e805c2571ee9f1b0d766277ea13053e917f4630e8eb0e66f97b8356f6796fa3619cf41b05a3f8e2085d13048a1f431554036d9eaf7fb20e73c5ea8d9f311eaca2fef9999c410baa1456ec3c92e74b62028afbcc520f8233f687c16460750876b7f6529baa77d6eb0d7371ca3f6115bc1f83d2d38704f716ba21295cfcdc52c7a995f39718c8a1d436bf7adba4f03f065ed18aec57438b0d7776aa3660ce913f0ff1f0639eff1baf262b683fd539ececf46c2b561a7e31130588c1c5b7cb54b6d2775b8ccb1487fda55aff23ec6cd212355bc84e12090c4e0aade581654c721ec0598da685ab87ab70f02e004ee8a86243d30bbcacebb973fde24032fb53fd99e544e3bb51fb064d3809421a4321c8111202281e05072f212b0b29bbab1f6ace6ac3ce685061a704460e7d1d391cee64402801060c3fc894c0829e15f49207b914e9b517b128f7da459c31cc724303b82c6de531be8305ca31332dcc6312927f1bbbc41649f5769bdd669ac5e6b4d341ed09c756ea229b93d536decd055475b6029025e061f0e969fd289a30da98aeca366362b66f278cbdc5f0012ca3a36cd6f01b4df59d820e46eaa0f7879704d42e2bda1d9a296871dd21abca11b49c62b5acf7c51c3dbf9852031984ddd515a08565b2a36995011ee508b43a56aa6f1bbae93baf7e990b8303a0b5c89c9d74b7c091370b5e7e5b5bd4f82fb493411621f1a4bcc6e0a11b94b80af5c7d80fa2b7fc11a7c5b1fafddb3c081cc95cf69e0858f9823c7593e7b5b67be53e960a8ac26fadd158673b930db173c5ef12127efc7003e3830d773b25a85fda66210e5097fad86ef56599dcbc8538461dc6ebfd842abe76c09c99bd9b23976708679e236cb9283642e290873d160041c6de959ad7724ed80e2072e18563f37bdda8b3636d4615aa0674527e09a0f723172d8861f23ea3df016bef8408d0b47865813d523ad0fdacdc862fa2a7256ad3f2a35e04d610511cdb8a4210235a96de1cd07b9c4076ed64d4f5ce6d4eedc98ce8993e1f5b13a1173a44e9ca83f8303ac4cd40241de39ae8571c6e379870dd47f1db56df4baed10320d22f11992e88a7d6ff3f5a3fd5615541de62f49507a02cdd70c23ab009aafce355d69b7c9230d9b736579197acefc1a71f08a7a8826537e6f7c80401bba5905ab39720c3c34cc9a08434c6e74ba4a6d936894f8be13244bb0db3d42171840736720f9ffdfff88cb14e4667a15cb6a13a663eb3de1d95a0ad3bc277e49bc4cb8a2f48df8648130153eca3524c5b87df4273b69f4dd5f', 'brotli', '\x29af8b97b6c9da93f19c62b6dbcd0a5ec25c84bdd169be37a968122f83d335ae'),
	('d8e9bb85-799d-4b60-898c-6215601fda29', '\x1be41600c43755fbaaf68d2e242e7fc8fefe21655e804558e298023404b55a5eeeaaab8bf3bf56a9367319210302e5f7deefaefadd33e33976557b48f279af9de3ec59098c72ae8c94201bb040c39c2c81fc42d1150eeac45ebcb2051642e0a6f6c31fdd7ffc4cb7e93ee9022afc6157705ecb3ce26ae5bb5c5ea17074d2c12165cc6def7056c42b4906104c5ee1560beb6a90c8a1d60457384fd0a881dfd3ce1ff0783b32ce6c7068d91ba6ca32f1df13dd696ca80ab2c3c3acdeec49303b0b50fd3c3458bcf3d0c55e72ec8823ce89486d8fa3a8507f8277c087c1b349ac2d3fa14b8e10addb6b027fd70709f25057345d0cf27813e408c1086bcfb00e1155b029764c07c41ea27ea13fdf822e75379e1cd260e675fb869b48d51f6078a03f30f066afd217ae836199dd06a4cb1b835f23fbc86974b79ada269cc4638b300932707fef242a1d2a249c1c02eb7839a6c6c88000833d38b07e85722b2e93607e3b0e2bb09795f07a344e80c395b8775fd3b8a7aab147d6b14870387b367557e99837b37b6270e2f3f0856bd64b66c1e0b5fc7335253be14612ee139eda15c66654dc142e880d1dc0df6e1b503198d59367a6e8e1fd77e6848805f3b5278529e3a50637534d6c0e0145212296c00e3c27489699330063e5f17c5e57498ef59de0ac9fe48cb06a0e272111ecfe81434e7280169c06e56ed938042b700685d24bdf99c753f6f81ee964abb570f483d58e31c7fbb9adb477153c2a8c539436714c25b11d259a512ebf8c0a68fd94835183a96af73e9454077eecf15c7183986571c0fd9b954b1bed606cf30c3d144561f4e90dd053233f50cd77463606107cfaa9206ff9a4e24e9077693064c42b5bd3a5d4bf82965f1fc8b7c8b952f915451f5dc74a063d9b9505bb06c4ccc0c4f860ba87c93044052e4c27387090892a24c2469b4d970dd2de836f73ce16f2b59e8447957a54fce17fc2372bd32f81370cba5fab3cf0d82126cb5172d65b3395aab9ac0b39728b117954640c5ba79d5efaa8f249ddac62429d39bc9da42082a02b888191c2ad2aa7b6992c1a4d52f9092e5f9d74255483d080bef81f6b60e140d1836426cb32c564c68d7991be2ececca3df5d24550ac3d4d81972d03ac9103ecc5c30f552af22fd3832bc8317204ebc89c3bc896184a7db7c86c9a948b8f05642a7d09c4eb7d58ee584d0f6796badf4ab896e5e0f721b8d2a548117deb43db5cd6e90acf4aa79bc4cb5c7a5224527b7ec60a61e01a723e2489733d3e6f8017bfefa7a905b71c9d5b08e8a5e35add9fb67ca477996e9fb23085969ef452c87d15fd15748271e7abcd1c5ea29a1a4bd83e5678a2ec3a84b9d5bd84b3c2302f4ffa5893173c53c163236b139f2e6f52077284f721aa800b178a044e2a682d1e201e2202f7bbc19b5d48f5e853e659a84910f837c48a0812dfc114935545a86b11ae6655d3d1eaacca9bd472466be883da5b525d9811db82d1febf0ab33471a7468d783dc8bbb1029b759a2f97a99ad92ea23efff41a4267539d64e1042b6e51efbf437521b32538c0757bfe5715713fcb2701f755642db2c473656c6f258fc63ae5202979dd2cbc7f234d61e3bf71ddfc3eaf35a62122a0d45ce48ee72905fef5c37179de6da6dbaadc5f2752060e4c82a7de878eb178d23479c091d188942de44e85eb29e476742b73d354870c2dfee975252bfe465face80d0b40b1d50c34b7330128db7f678f4597b20fc11d156a93f4ec7ec4058b9212847f9aeaf62cc19b7fe2a582663d6a1609fccd1de10245d9c0da2db8fc9f6d426eb205bd9e252d3f6926c5bf924c87305630fb683aa5792558e6e14f5b62d1323dd64f56f052e107c264306a49b8b8a82fbf578ca10857fac512aa37d469575488b500549fa7584ab9f768fa0e7e5b3db36dafbb8ba95a6b91162de3e73e1f4697e43e22169c19d26b899f3f8011ae46a858fee7f67384b4522830bf907138fd074b7ef9f3ca37288ba8ac7072d31ef85e41049c2b77047c967aa03ceb43b843dd7d79c34b2cb64f557237fda0739eb710b23ac8652aca83acc63acac88f2b8e67e66b9b47139b870b72aaca592bd6bba2f94150bd6838cbc16b178084b3991b5c4a70bf73a4832b6b07efb1c08f3f2fbef1963ca18d984693e66a35a3ca91be8ec4ec6f149bf5cf44ee892ecfb2ba1f341ce793c504496a2e7085f5964c023c64e5f3a579801f96b36950bebb4f1c7291ef0db19eb76c9d012038b40b20ec596cd54ea70f41ba962f89c6cf5e77d90f31e2fd5f439465cd9e5331393184257a0e45694f6a1d3059372f5234ae963bfa8ca0b3506c4e1da5f998bee68971bac4be2a8fd97588b8f3fd4823d3393bb2395287c6e2666eaccdc7f71d4d68e02dd3de1f7b18c9f56de7133a6fd1e02cfd406f0680c24f8ff7f18e482c79bcab3e98e1c92f24501484792e244d5260c1a23c6265fed52dba5212eb2a219ceb81c583e0db9196449158d900a8d94c0cef693898e43581ba736ac975f7dda070170847b436324f1c3cae6ddcbbf7c487a9eeb66b23dd54addd83e836b5b25c9628684886bd04e101d81720839752460d9755db982ad26af9cf14c260d386276e0e8e950ad5390002004e9203f91092a255c9002de0b775a0fba2905b08f2adf20e332095a26a152df121b4853b451a2ca9ee18c315994e29fe56b26fb64a5f952c568de54acc85e204bf3dc4aafe4f64c951ea03adbfb18b88e8097ca87c1f23352b2f711ae0aef63e56d0d9d95c73bfeff1e9050d6a1750e4c81ee3b531bb4dead76045e9eba5e88e2d8a8fc6247004d95ced061ba9d64b85a315a77d5f0767c3b49accc5623b24011ac76549a6d4245f4983aec235592c62766676a1cd2de71d12e2d70253adf2071133a60b363f7b51d27a1874a3411629f36ae999d0811b94b80af5c7ca08090ff827af86a9faee6288c389039f2290636744eae41cab7efe8c4ef3b1dda32cd48e2fbc270ae5ececb173d5ef33e3bef09800f7d1cd00746e1b06a4989f04497ae46f7aeb238573b501a86f5f612c7a65a3d794b70decc8d9f99437f9913b79ee7ac247d694c32d04e401e42acf724e98025147a69b07e6e55ef209ad8108769869e8626e0a60f724973341f4fa0f516780b8f4f50e3f69341d744f1c8060a9bd6f0627667d49fb5fc28d740870b168436cb39f51a2849bd2cbcfa2097f9c09dbaead1cd52edfd8fd97f716a9b9d2813d147eac48986b318a0b1d21808f2c961298cb31e2f326c2820e651d3c6a0eb0ec1d3506abe45125db06f4dbe7ed8afa9a0ea68219304e5a7d46f89816b09b6708d6e2adbe481868d09b73a225a665d1f11f98a728884299f3e1f20d0854eaad0b08e1c039fb49a311156d1b991e92a6dbec4768bef32413207bbb741e81403686ef424fffffb1f715905b9e55e85594d60f67d7d43785e9a0bd3b4237e493aa2e8adb2fbc48505c254f809614352acb79f4054536ae9bbbf00', 'brotli', '\x7c0956c757cbd18d2502eb14b7da5cc74d084159f3158207ece0432d302a4ac5'),
	('eceb2325-e820-4646-8913-ac53264c6287', '\x1ba1164414f30150840c73fba6da5bd5bed18544d321cbeb90322f6045acc4f914a021a82ff372575d5d9cff35adbc6346d080c0f57bef7757fd6e69acb0b3256976f7629c710aad71d23824b436ba03ccf0a023b3214fc8b6c2459dfa4708d234cc564de4556ba8e81eaf4dbd422f47e2d8ae344aff47f71f3fd3f5dd475d4185df7c5b30af651d71b6f26f737984c2d9a48333ca886de7302be2354946105c5ee1520b9b6ad0c861d60267384fb06805dcd3cf6ff0783331663638acec0ca1b24afcf744f71a1baa82ece86656af0d2488ce00aaeffb068fb71eb6d8438e9d73c49c88d4f6388f0af31778067c383c9bc6daf21dbae608d1babd02f8bb3e489007baa1e9ea90077d9013484678fb189b88688285d8110ea8dd47fd403c5f87ae75374e0e5921f2ba7cc335a4ea0fd0dfd72f10bc3ba80c85ab302cb3cb80b4b977f8ab646f194677ab696dc2241e5b8420c8c1dddd2f59e93021617208bce3e59892914101467b00b0bec1b889cbac98dfcac30addcb24bc1d8d017040897b7735c93da8ce9e79c732c101f66ce64ee99837b36b6230f079fcc0359b35b362402d7f4d73b20937d2f08470d7ae7036b3e29a70416ee800fe66dbc08ac1ad9e909922c2bbef0c84c805c3dac3c294f15083bba926368784a212914be007ce099267d60cc2983c9ec5754a726cef02b37e9273c2d41c262191ecfe81434e72042d9806e56ed93c052bf40c4aa5adefcce30923be439a6cb5118e3898f68c189fe4b6d29e55f0bc30a628ede2984a623b4a74a3203f4605b5becbc1a8c1d4b4dbef4baa821f783c535c20662c0ebc7fad7269d24ea7b644e89e280ab34f67a09e1af581663e37b13181e0dd4f0579c35f2aae04798b4643457c7967ba96fa57d2f26b827cc79c93caaf2c7aff1a3632ead9ad2cd83730660627c61bd33d4b0611157a6182e0d441025568848d769bae3dd201c13738674bf95a27e1d1a40e957ff89fc06665f625f40dbd1ed6aa0e3c7088c96a94c07a7da1522d9777a1476e392244c58e616fd889d2fb95bfd47e150beab1c3d3498a2248baa21838295caa72699bc9a3d125950f70f9e8a493504d4223fae27fac81a503550f9a992e638ac98d3bcb2a435dc1cca3df5a25d51686a5b135d4a04d92317d58b9e0ea51afa0fc382abca32f409e785387751362c4a7fb30c3e254145ca095d4293627e8f6fab10c087d9f77de4abfbae8dab520b7d8a8c228f0d2f7ed4e6ef3ed2055e9b5e6f122d581978a129ddcb2d38506065c4e8c235bbe33f7c70fdcf3d7d782dc8c6bae866d520caa65cd9e3f5318e52cd3174710b2d2c1ab588ad1ef8815b613f73c5eebeaf59458d29ec1f23d45d771d2b5c616fe529f1109faffd2cc58b862990a199bda94bc7b2dc86dcab39e462a602c1e2891baa970b4fa00f520db1eaf272df5ad57a50fcc9220f92cc8fb021aba853f22a9864aeb3855c76cebe6f14025a6f61c91887c917b2a6b23d95177e0b67c6ec3af2e1c69d4b15d0b7237ef42a6dc608986f5b25a25b547e8ff41a4a67529eb5b411ab23dd7d827ded8dab033853c40fdbac71d2df063e121eb6c086d518edd5899cb73f53fe22c2580ec921e3e96d3583bece13bbf86d5fbb5c424541a063933bd4b21bfdeb96e293a2fb5ebbb9dc7f2352260e6c82b5de8fad60f1a478e38133a32520b790da17bd1f5dc3f1dbadd49210184bf3daca5a461cdebfc9d81a1e9170250e265393a12c9db783c7caf3d90fec8681ba93f48c7ecd0b07243b41ce5b3beaa63ceb8f457d16532671d0676c980f63d41cac57783d8f663b23bb9c926c84eb7b8d4ac7d49f6ad9c82bc4167467f889e6d1bb7d69423c897d415f28cb46adf0ee72b9b29c2c277fe558a5f2bb8a58e3cf0deadee07b99966c78aee6e9c3e7fea5473c2ae413d281a9f05aec43cbffb05e1a400d8c977469274556cbf42f140d49057eef6fd93a7548ea26ee2f15e4b2c5a81d96385ff0aee28f9746bcf30b9a3c70b43cd8c9f5d19aabf92fc6e1fe48cc74d4c9c18c651c590c1c26d6382a88f6be166894a3d5e80bf76534e4aa5f4d6745127ebf4ed05c4d8942291ce60a9a07120f0eec2838e928c3d6cd17e3d61597fff3d134409f05d98e663b63e8933b241adee749ccfd8e5a2e7429764df5f099d0f72d6e3bed2a90cbd40f8ca233d1eb6db6cc62f146636fd827ed8c141d6fced1277e7ed4c54df26a33a0856f7c741a4401ac629943ea60acc265bfd7e1fe49cc70b357b3e425df9e53d3393184237bac86d44d985ce1604e595b718077fe4070dd1c20001ea70edaf2c45f7b4cf0df6128763e03e622b18bfa705076e2b6e4d54a2f2b9b998752ff38b278e81b16374edbe5bf7690cbeac4dc3b5980e07fefa4e6dec8c517d02feffc320e73d5e575ecc7614809467f4b39770edd9e978040c1623c7165fed52db791d2e7338d29f7605acbc957173c84815af6238182431b8aa379605d571087b0da636a216aedeed83003881bba221490fe4aeb2f3eee58f37c9c04bed4fb627a1d34eed0744d964209508d90c47e005884b2038949cec04aceca66e2c3fab392b8f796182061c11da79f47424b53991002044d8307f2213424af86f12c85ea4d366d49ec7631fc9d630c73109fc8e20b3f7d4067a0cd7e8840cb8714c2a4afc2eef11d9e7555aaf751aabd77213ad074c679d9b6e4a6ecf547b3ba4d5d116888a8097c18783e5a78ce26843aa22fb289bcd8d993cde92f7178084b28e4df65b00ed77163638b99bf0035e1e5c5391786fc8b628e7e188b4067be84692f18adc336bd4f0767e2d480c661378541782d5968a5326548441d4e250a99a69fcbaeb64ef7d3a242ebcce025762f2f5125fc2045ceda9796def936080124d84d8874614b39b4244ee12e02b571f60ffca5ff006dfd6a7adb90a230e64ae7c4e032f74eeae6196cfded6996f563a782aab89817785e15c46ccf6058f577cc8c9fb31800f26ccf59cac5661bfa91e4479c262ab61bd5556e7f2f2146118b73b30b6d0ea395b42f266766d8e1dcc619eb8cdb2e420994b0ac28c347801475b7a56eb1d493ba0fe811186d5cf4db2f6a28d0d759816e859d109b8e6835c8c1ccee1c7887a0fbc85ef3e50e3da9121d644f548f7838e33b298d68acc55eb8f4a0dd853584144332e6988404d6a5b78f3412ef1819b75d313573ab59b37a679e2e4797dac4ec41ca91327eacfe0002bd3b54090778e6b619cf178de6103fb5f476d1bbd6e3b844c834e7c8624ba62dfdb7cfd68bf55055587ff4b12949e40f335c3c84280feab734d57da6df248c3e66c5976869e33cb462cbca21ea2c9945f1d1f20d0866e56c16d8e1c030f0db326c210931b9dae52e7247a25beef04c912ec768fd00506d0dc1948fefff73fe23205b9995ec5b2da8469da7a4f78b696c234ef895f123b13c628ad233e59204c854f730d49316e9ffec9511a7df717', 'brotli', '\xe60b671cb4fa4a751af9bd33482539003469a87da5a8d7d55edac4aa7bd41ddf'),
	('5aee8787-87dd-418b-b1b3-53c8a99d1b66', '\x1be41600c43755fbaaf68d2e242e7fc8fefe21655e804558e298023404b55a5eeeaaab8bf3bf56a9367319210302e5f7deefaefadd33e33976557b48f279af9de3ec59098c72ae8c94201bb040c39c2c81fc42d1150eeac45ebcb2051642e0a6f6c31fdd7ffc4cb7e93ee9022afc6157705ecb3ce26ae5bb5c5ea17074d2c12165cc6def7056c42b4906104c5ee1560beb6a90c8a1d60457384fd0a881dfd3ce1ff0783b32ce6c7068d91ba6ca32f1df13dd696ca80ab2c3c3acdeec49303b0b50fd3c3458bcf3d0c55e72ec8823ce89486d8fa3a8507f8277c087c1b349ac2d3fa14b8e10addb6b027fd70709f25057345d0cf27813e408c1086bcfb00e1155b029764c07c41ea27ea13fdf822e75379e1cd260e675fb869b48d51f6078a03f30f066afd217ae836199dd06a4cb1b835f23fbc86974b79ada269cc4638b300932707fef242a1d2a249c1c02eb7839a6c6c88000833d38b07e85722b2e93607e3b0e2bb09795f07a344e80c395b8775fd3b8a7aab147d6b14870387b367557e99837b37b6270e2f3f0856bd64b66c1e0b5fc7335253be14612ee139eda15c66654dc142e880d1dc0df6e1b503198d59367a6e8e1fd77e6848805f3b5278529e3a50637534d6c0e0145212296c00e3c27489699330063e5f17c5e57498ef59de0ac9fe48cb06a0e272111ecfe81434e7280169c06e56ed938042b700685d24bdf99c753f6f81ee964abb570f483d58e31c7fbb9adb477153c2a8c539436714c25b11d259a512ebf8c0a68fd94835183a96af73e9454077eecf15c7183986571c0fd9b954b1bed606cf30c3d144561f4e90dd053233f50cd77463606107cfaa9206ff9a4e24e9077693064c42b5bd3a5d4bf82965f1fc8b7c8b952f915451f5dc74a063d9b9505bb06c4ccc0c4f860ba87c93044052e4c27387090892a24c2469b4d970dd2de836f73ce16f2b59e8447957a54fce17fc2372bd32f81370cba5fab3cf0d82126cb5172d65b3395aab9ac0b39728b117954640c5ba79d5efaa8f249ddac62429d39bc9da42082a02b888191c2ad2aa7b6992c1a4d52f9092e5f9d74255483d080bef81f6b60e140d1836426cb32c564c68d7991be2ececca3df5d24550ac3d4d81972d03ac9103ecc5c30f552af22fd3832bc8317204ebc89c3bc896184a7db7c86c9a948b8f05642a7d09c4eb7d58ee584d0f6796badf4ab896e5e0f721b8d2a548117deb43db5cd6e90acf4aa79bc4cb5c7a5224527b7ec60a61e01a723e2489733d3e6f8017bfefa7a905b71c9d5b08e8a5e35add9fb67ca477996e9fb23085969ef452c87d15fd15748271e7abcd1c5ea29a1a4bd83e5678a2ec3a84b9d5bd84b3c2302f4ffa5893173c53c163236b139f2e6f52077284f721aa800b178a044e2a682d1e201e2202f7bbc19b5d48f5e853e659a84910f837c48a0812dfc114935545a86b11ae6655d3d1eaacca9bd472466be883da5b525d9811db82d1febf0ab33471a7468d783dc8bbb1029b759a2f97a99ad92ea23efff41a4267539d64e1042b6e51efbf437521b32538c0757bfe5715713fcb2701f755642db2c473656c6f258fc63ae5202979dd2cbc7f234d61e3bf71ddfc3eaf35a62122a0d45ce48ee72905fef5c37179de6da6dbaadc5f2752060e4c82a7de878eb178d23479c091d188942de44e85eb29e476742b73d354870c2dfee975252bfe465face80d0b40b1d50c34b7330128db7f678f4597b20fc11d156a93f4ec7ec4058b9212847f9aeaf62cc19b7fe2a582663d6a1609fccd1de10245d9c0da2db8fc9f6d426eb205bd9e252d3f6926c5bf924c87305630fb683aa5792558e6e14f5b62d1323dd64f56f052e107c264306a49b8b8a82fbf578ca10857fac512aa37d469575488b500549fa7584ab9f768fa0e7e5b3db36dafbb8ba95a6b91162de3e73e1f4697e43e22169c19d26b899f3f8011ae46a858fee7f67384b4522830bf907138fd074b7ef9f3ca37288ba8ac7072d31ef85e41049c2b77047c967aa03ceb43b843dd7d79c34b2cb64f557237fda0739eb710b23ac8652aca83acc63acac88f2b8e67e66b9b47139b870b72aaca592bd6bba2f94150bd6838cbc16b178084b3991b5c4a70bf73a4832b6b07efb1c08f3f2fbef1963ca18d984693e66a35a3ca91be8ec4ec6f149bf5cf44ee892ecfb2ba1f341ce793c504496a2e7085f5964c023c64e5f3a579801f96b36950bebb4f1c7291ef0db19eb76c9d012038b40b20ec596cd54ea70f41ba962f89c6cf5e77d90f31e2fd5f439465cd9e5331393184257a0e45694f6a1d3059372f5234ae963bfa8ca0b3506c4e1da5f998bee68971bac4be2a8fd97588b8f3fd4823d3393bb2395287c6e2666eaccdc7f71d4d68e02dd3de1f7b18c9f56de7133a6fd1e02cfd406f0680c24f8ff7f18e482c79bcab3e98e1c92f24501484792e244d5260c1a23c6265fed52dba5212eb2a219ceb81c583e0db9196449158d900a8d94c0cef693898e43581ba736ac975f7dda070170847b436324f1c3cae6ddcbbf7c487a9eeb66b23dd54addd83e836b5b25c9628684886bd04e101d81720839752460d9755db982ad26af9cf14c260d386276e0e8e950ad5390002004e9203f91092a255c9002de0b775a0fba2905b08f2adf20e332095a26a152df121b4853b451a2ca9ee18c315994e29fe56b26fb64a5f952c568de54acc85e204bf3dc4aafe4f64c951ea03adbfb18b88e8097ca87c1f23352b2f711ae0aef63e56d0d9d95c73bfeff1e9050d6a1750e4c81ee3b531bb4dead76045e9eba5e88e2d8a8fc6247004d95ced061ba9d64b85a315a77d5f0767c3b49accc5623b24011ac76549a6d4245f4983aec235592c62766676a1cd2de71d12e2d70253adf2071133a60b363f7b51d27a1874a3411629f36ae999d0811b94b80af5c7ca08090ff827af86a9faee6288c389039f2290636744eae41cab7efe8c4ef3b1dda32cd48e2fbc270ae5ececb173d5ef33e3bef09800f7d1cd00746e1b06a4989f04497ae46f7aeb238573b501a86f5f612c7a65a3d794b70decc8d9f99437f9913b79ee7ac247d694c32d04e401e42acf724e98025147a69b07e6e55ef209ad8108769869e8626e0a60f724973341f4fa0f516780b8f4f50e3f69341d744f1c8060a9bd6f0627667d49fb5fc28d740870b168436cb39f51a2849bd2cbcfa2097f9c09dbaead1cd52edfd8fd97f716a9b9d2813d147eac48986b318a0b1d21808f2c961298cb31e2f326c2820e651d3c6a0eb0ec1d3506abe45125db06f4dbe7ed8afa9a0ea68219304e5a7d46f89816b09b6708d6e2adbe481868d09b73a225a665d1f11f98a728884299f3e1f20d0854eaad0b08e1c039fb49a311156d1b991e92a6dbec4768bef32413207bbb741e81403686ef424fffffb1f715905b9e55e85594d60f67d7d43785e9a0bd3b4237e493aa2e8adb2fbc48505c254f809614352acb79f4054536ae9bbbf00', 'brotli', '\x7c0956c757cbd18d2502eb14b7da5cc74d084159f3158207ece0432d302a4ac5'),
	('2dc4fa6e-fcdb-484e-9fef-ad7f78ce9900', '\x1ba1164414f30150840c73fba6da5bd5bed18544d321cbeb90322f6045acc4f914a021a82ff372575d5d9cff35adbc6346d080c0f57bef7757fd6e69acb0b3256976f7629c710aad71d23824b436ba03ccf0a023b3214fc8b6c2459dfa4708d234cc564de4556ba8e81eaf4dbd422f47e2d8ae344aff47f71f3fd3f5dd475d4185df7c5b30af651d71b6f26f737984c2d9a48333ca886de7302be2354946105c5ee1520b9b6ad0c861d60267384fb06805dcd3cf6ff0783331663638acec0ca1b24afcf744f71a1baa82ece86656af0d2488ce00aaeffb068fb71eb6d8438e9d73c49c88d4f6388f0af31778067c383c9bc6daf21dbae608d1babd02f8bb3e489007baa1e9ea90077d9013484678fb189b88688285d8110ea8dd47fd403c5f87ae75374e0e5921f2ba7cc335a4ea0fd0dfd72f10bc3ba80c85ab302cb3cb80b4b977f8ab646f194677ab696dc2241e5b8420c8c1dddd2f59e93021617208bce3e59892914101467b00b0bec1b889cbac98dfcac30addcb24bc1d8d017040897b7735c93da8ce9e79c732c101f66ce64ee99837b36b6230f079fcc0359b35b362402d7f4d73b20937d2f08470d7ae7036b3e29a70416ee800fe66dbc08ac1ad9e909922c2bbef0c84c805c3dac3c294f15083bba926368784a212914be007ce099267d60cc2983c9ec5754a726cef02b37e9273c2d41c262191ecfe81434e72042d9806e56ed93c052bf40c4aa5adefcce30923be439a6cb5118e3898f68c189fe4b6d29e55f0bc30a628ede2984a623b4a74a3203f4605b5becbc1a8c1d4b4dbef4baa821f783c535c20662c0ebc7fad7269d24ea7b644e89e280ab34f67a09e1af581663e37b13181e0dd4f0579c35f2aae04798b4643457c7967ba96fa57d2f26b827cc79c93caaf2c7aff1a3632ead9ad2cd83730660627c61bd33d4b0611157a6182e0d441025568848d769bae3dd201c13738674bf95a27e1d1a40e957ff89fc06665f625f40dbd1ed6aa0e3c7088c96a94c07a7da1522d9777a1476e392244c58e616fd889d2fb95bfd47e150beab1c3d3498a2248baa21838295caa72699bc9a3d125950f70f9e8a493504d4223fae27fac81a503550f9a992e638ac98d3bcb2a435dc1cca3df5a25d51686a5b135d4a04d92317d58b9e0ea51afa0fc382abca32f409e785387751362c4a7fb30c3e254145ca095d4293627e8f6fab10c087d9f77de4abfbae8dab520b7d8a8c228f0d2f7ed4e6ef3ed2055e9b5e6f122d581978a129ddcb2d38506065c4e8c235bbe33f7c70fdcf3d7d782dc8c6bae866d520caa65cd9e3f5318e52cd3174710b2d2c1ab588ad1ef8815b613f73c5eebeaf59458d29ec1f23d45d771d2b5c616fe529f1109faffd2cc58b862990a199bda94bc7b2dc86dcab39e462a602c1e2891baa970b4fa00f520db1eaf272df5ad57a50fcc9220f92cc8fb021aba853f22a9864aeb3855c76cebe6f14025a6f61c91887c917b2a6b23d95177e0b67c6ec3af2e1c69d4b15d0b7237ef42a6dc608986f5b25a25b547e8ff41a4a67529eb5b411ab23dd7d827ded8dab033853c40fdbac71d2df063e121eb6c086d518edd5899cb73f53fe22c2580ec921e3e96d3583bece13bbf86d5fbb5c424541a063933bd4b21bfdeb96e293a2fb5ebbb9dc7f2352260e6c82b5de8fad60f1a478e38133a32520b790da17bd1f5dc3f1dbadd49210184bf3daca5a461cdebfc9d81a1e9170250e265393a12c9db783c7caf3d90fec8681ba93f48c7ecd0b07243b41ce5b3beaa63ceb8f457d16532671d0676c980f63d41cac57783d8f663b23bb9c926c84eb7b8d4ac7d49f6ad9c82bc4167467f889e6d1bb7d69423c897d415f28cb46adf0ee72b9b29c2c277fe558a5f2bb8a58e3cf0deadee07b99966c78aee6e9c3e7fea5473c2ae413d281a9f05aec43cbffb05e1a400d8c977469274556cbf42f140d49057eef6fd93a7548ea26ee2f15e4b2c5a81d96385ff0aee28f9746bcf30b9a3c70b43cd8c9f5d19aabf92fc6e1fe48cc74d4c9c18c651c590c1c26d6382a88f6be166894a3d5e80bf76534e4aa5f4d6745127ebf4ed05c4d8942291ce60a9a07120f0eec2838e928c3d6cd17e3d61597fff3d134409f05d98e663b63e8933b241adee749ccfd8e5a2e7429764df5f099d0f72d6e3bed2a90cbd40f8ca233d1eb6db6cc62f146636fd827ed8c141d6fced1277e7ed4c54df26a33a0856f7c741a4401ac629943ea60acc265bfd7e1fe49cc70b357b3e425df9e53d3393184237bac86d44d985ce1604e595b718077fe4070dd1c20001ea70edaf2c45f7b4cf0df6128763e03e622b18bfa705076e2b6e4d54a2f2b9b998752ff38b278e81b16374edbe5bf7690cbeac4dc3b5980e07fefa4e6dec8c517d02feffc320e73d5e575ecc7614809467f4b39770edd9e978040c1623c7165fed52db791d2e7338d29f7605acbc957173c84815af6238182431b8aa379605d571087b0da636a216aedeed83003881bba221490fe4aeb2f3eee58f37c9c04bed4fb627a1d34eed0744d964209508d90c47e005884b2038949cec04aceca66e2c3fab392b8f796182061c11da79f47424b53991002044d8307f2213424af86f12c85ea4d366d49ec7631fc9d630c73109fc8e20b3f7d4067a0cd7e8840cb8714c2a4afc2eef11d9e7555aaf751aabd77213ad074c679d9b6e4a6ecf547b3ba4d5d116888a8097c18783e5a78ce26843aa22fb289bcd8d993cde92f7178084b28e4df65b00ed77163638b99bf0035e1e5c5391786fc8b628e7e188b4067be84692f18adc336bd4f0767e2d480c661378541782d5968a5326548441d4e250a99a69fcbaeb64ef7d3a242ebcce025762f2f5125fc2045ceda9796def936080124d84d8874614b39b4244ee12e02b571f60ffca5ff006dfd6a7adb90a230e64ae7c4e032f74eeae6196cfded6996f563a782aab89817785e15c46ccf6058f577cc8c9fb31800f26ccf59cac5661bfa91e4479c262ab61bd5556e7f2f2146118b73b30b6d0ea395b42f266766d8e1dcc619eb8cdb2e420994b0ac28c347801475b7a56eb1d493ba0fe811186d5cf4db2f6a28d0d759816e859d109b8e6835c8c1ccee1c7887a0fbc85ef3e50e3da9121d644f548f7838e33b298d68acc55eb8f4a0dd853584144332e6988404d6a5b78f3412ef1819b75d313573ab59b37a679e2e4797dac4ec41ca91327eacfe0002bd3b54090778e6b619cf178de6103fb5f476d1bbd6e3b844c834e7c8624ba62dfdb7cfd68bf55055587ff4b12949e40f335c3c84280feab734d57da6df248c3e66c5976869e33cb462cbca21ea2c9945f1d1f20d0866e56c16d8e1c030f0db326c210931b9dae52e7247a25beef04c912ec768fd00506d0dc1948fefff73fe23205b9995ec5b2da8469da7a4f78b696c234ef895f123b13c628ad233e59204c854f730d49316e9ffec9511a7df717', 'brotli', '\xe60b671cb4fa4a751af9bd33482539003469a87da5a8d7d55edac4aa7bd41ddf'),
	('6c6b807d-e896-449d-89aa-621c72a16c77', '\x1bd81600c43755fbaaf68d2e242e7fc8fefe21655e804558e298023404b55a5eeeaaab8bb3afe5a73273192101024fddfd66aadecceefae7da70ff14f3ca21cffe3bb0e790d0d94802cc50d091d99027645de1a04eecc52b5b6021046e6abffea3fb8f9fe936dd275d40853f7c5b705ecb36e26ae5dfe6f20a8593930ef69431b72b87b3225e48328060f20ab75a18aa4122875a335ce13c41a3067e4f3bbfcbe3edc838b3c1a1e5ca30559689ff9ee84e634355901d1e66f57a4f82d96941f5f3bac1e24b0f5dec25c74e38e29c88d4f638890af56778077c183c9bc4daf243bae408d1babd26f0777d90200f7545d3c5200f37418e108cb0f606eb1051059b62c77440ec75d42ff4e71bd0a5eec693431accbc6edf701da9fa03ac1fe80f0c3cee55fac275302cb3db802cf3c6e06f937de434ba5b4d6d134ee2b1459804197875ef242a1d2a249c1c02eb7839a6c6c88000833d38b07e85723d974930bf1d8715d84b2fbc1e8d13e07025eebdaa69dc73d5d813eb5824389c3d9bba7d3ae6cdec9e189cf83c7ce19a61c92c18bc967ff653b2136e24e18ef0d4ae3036a3e2ba70416ce800fe76db808ac1ac9e3c33450f5f7d674e8858305f7b5498325e6a709c6a627308280a11b10476e03941b2cc960118bdc7f379ed931ceb3bc3593fc919a16f0e272111ecfe81434e7280169c06e56ed934042b700685d273df99c753f6f815d2c9568370f4837ec798e35d6e2bed5d054f0ae314a5318ea924b6a34433cae5bba880d68f38183598aa76e7434975e0871ecf153788e98a03ee5faf5cda68c7639b67e8be280aa3cfca003d35f203d57c65646300c1a79f0af2964f2aee04799b064346bcbc355d4afd2b68f9f5817c8b9cbdcaaf28fae03a5632e8195716ec1a10330313e383e9ee9361880a5c984e70ec20135548848dc64d970dd2de836f72ce16f2b59e84479556a8f8c3ff846f56a65f026f58eb7eadf2c04387982c47c9596fcc54aae6b22ee4c82d46e45191311c9c767ae983ca2775b38a0975e3f07692820882ae2006460ab7aa9cdb66b2683449e527b87c75d25ea806a1017df13fd6c0c281a207c94c962ec564c6d1bc485f1767e6d16f2f922a85616a5c1a72d09064081f662e98bad3ab483f8e0cefe00588136fe2306f6218e1e9219f61722a122ebc95d02934a7d31db4633921b47dde5a2bfd6aa2ebd783dc46a30a55e0a5efdb9edae6db41b2d28be6f132d51e978a149ddcb2e3997a049c8f88235dbe336d8e1fb0e7afaf07b915975c0deba8e855d39abd7fa67c946799be3e829095f65ec47218fd157d8574e2bec71b5dac9e124ada3b587eace8328cbad4b985bdc4332240ff5f9a183357cc632163139b238faf07b9437992d3400588c503251237158c160f100779dee3cda8a57ef42af439d3248cbc0ff2218106b6f04724d5506919c66a98e775f578a832a7f61e9198f922f694d63ab2033b705b3ed5e157678e34e8d0ae07b9177721526eb244f3f5325b25d547deff83484dea72ac6f05216407eeb14f7f23b52133c57870f51b1e7735c17785fba8b312da6639b2b13296a7e29f729512b8ec9c5e3e96a7b1aeb073dfe93dac3ea92526a1d250e44ce42e07f9f5ce7573d169aedda6db5a2c5f0702468eac723b7433dd9e687f26744024fa781da17bc9781e9c09ddf6d400c1017fbb5f4a49fd9297e93b033ad326743e0d2dadc14634dee0f16878ed81d047345b95fe301db30359e586a01be57bbe8a2d67dcf6ab60988c578772ab644ef63d4152c52e885e3f26db53ab87205bb9e252d3f44d39b4f25190e70aa61e6c06352f27ab1cdda8e94d5b2646b8d9ead70a5820f74686cc47f7160505e75be1293314eeb136a98cee1945d6212d32151ce9d711ae7cda1c41c7b7ce1edae0e8637f2b4d732294bc79e6c2e9d39c86644392822fcd7003e7e94333c8bd0abfdc7d67d84a25226b0b3907138e7074b7ef9f3ca37288ba8ac7072d31d785841089c1577047c9672a02ceb03b54bdd0d79c28b2cb5ef557237fd40739eb710b239486f2aba834cc53ac9488f2b8e67b66b6b47135b8ee7255284b2563d7742f282b10acef18b92ce26f0f4b7990f5c3470bf73a4832b6b07efb0408f3f2fbef1957cad818c3341fb3d12b9ec80d447627e3f4445f2e7a257449f6fd95d0f920e73c1e280a4bd10b84af2cb2c623964e3fba509841f80b36d50a6bb3e9c7391eeadb19dfbe4d86901858a491b527b66ca6f286a35f4b15c3e764ab3fe9839cf778a9a6cf29e2ca2e1f9b98c410baa224b74274153a5d3029573ea27c3ef58b2abb5057401caefd95b9e88e76b9c13a238e7abfc35a7cfcbe16ec998ddc1ea944e1733331d365e69e8ba39e7614e5ee49be8fa5fbbc728deb31edf7d0f79dda401dcd8004ffff0f835cf078537936dd913752be10002948528ca8da844163c4d8ecab5d6abb1cc41bac62d6675cde2b9f80dc0cd25145f3a342f32430b25d32d171086bddd486f1f2ab8ffa20008e706f688c244e58d9bc7bf997f748cf73dd4cb6a7fa6839b6cfe0d7563db2802109e21ab4104441a01c424e5d085876a82b57add5e4951b9e09a40147cc0a1c3d1d2a740a120084001de4273241a5848b50c07be14ec3a01bfa8f7d54ed0619bb24689384eafc406c203dd14689aa798633c664218a7f96af96ec9395b64b15a37953a5226b81206d732bb792db33554a808aece863e037025e2a1f06cbcf88c8d147b82abc8fd5b635717a8f779cff3520a1ac43eb169802cbef4c6d5079b77a117879ee7af18963a3da8b5d0034529686aed2cd24c3d52ad13aaa86b7d35b486265b6ba904589607549a5c12654445f69897da44ad2f894ec4c8bebb4775cb4480b5c89ceb796b8091db0d931fada8e93d037259a08b1cf1bbfcc4e8488dc25c0572e3e5034c87f41397cb5cfb2e6288c389039f22906367ccc1c394af9f21d9df81da7432ba61989fbaa309cab7ff3fc458fd7bccfce7b06e043ef06d48151b85eb58c4478a23357a36357599cab05280dc37a7b716353ad9ebc25386fe666cfc6a1a7cc891be6392b495f9a120cb410908710eb2b9274c0b209fd33583fb74a772d9ad8108769869e8626e0ba0f724973341ccfa0f501780b8f4c50e3969341d744f1c8a6091bd5f0627664d493b5fc28d740570b168436dd9c7a0d94a49e175e7d90cb7ce0565df5e806a9f6cec7ecb938b5cace9489e82375e244ebb318a0b1721808f2e161298cb31e2f326c281ab651d3c65ad71d82a7a1bc7c8924ba603f987cfdb05f5341d5d1362609ca4f695f8781eb07b66d8d6a2adbe481864d89b6ba205a669d1e11f88a728884299f381f20b00c9d54a1491d39063e69356322aca27323d355da70892d16df6582640e766783d02906d01cf524fffffb1f71e983dc72afc2ac26307bbdbe213ccfcd8569da11bf245d50f453d971e2c202612afc24b02129d6db4f1aaa11d5f9ee2f', 'brotli', '\x593a1bad7537ea3f39faf677ca6497b83dc78e5b5bc7df5c5207db5bd66416e9'),
	('f60c88e6-7225-4404-8152-5fc81e17a696', '\x1b95164414f30150840c73fba6da5bd5bed18544d321cbeb90322f6045acc4f914a021a82ff372575d5d9cffdfb2f6e0501261e472ef7b55e7bcaaeea1c3ce9c0e3b4b8cd3a450ddbba28790d48202e190487e72ff4b9fd4b7152eead43f4290a661b66a22af5a4345f7786dea157a3912c776a551ea3fbafff849d7771f7505157ef3a1605ecb32e26ce51f727984c2d1a4833565c4b6729815714f9211049767b8d4425f0d1a19cc9ae10ce701162d807bfaf9018f3713636683c1caca102aadc47f4f74afb1a12ac88e6e66f5dc4082e834a0fabe6ef078e9618b3ee4d83e47cc89086d8ffda8307f8667c087c3a3692c5b3ea16b8e10addb4b007fd70709f24037345d1d72a30f7202c9086fef6213e14dd0101bc201b5eba81f88e7f3d0b5eec6c9210b445e2edf700ea9fa03d4f7f50b040f0795a1701586657a199032f70e3f4df6966134b79ad6064ce2d145088238b8bafb252b0d26044c0e8177ac1c5364445080d21e002cdf605cc76556cc6ee56186eea513de8ec60018a0c4bdab9ae46e55678fbca39960007b3473bb74cc9be9353118f8387ee09a7ecdac1850cb5fdd9c6cc28d68b822dcb52b9ccdac38275c901b72007bb3ad6345e7564bc80c11e1d5770642e48262ed6661ca78a8c161aa89cd21a1a884e712f8817382c4334b0661741ecfe2da2539b67786593fc139a16b0e93904876ffc021273982164c8332b76c9c82197a0649a58defcce30923be429a6cd50b471c747b468c57b9add46715dc2f8c294a431c53496c47f16e14c8b75141ad4f391835989a76f97d4955f00d8f678a0bc4b4c581f7cf552e4ddaded496085d134561f6a90cd493a33ed0cc6f26362610bcfb5e9037fca5e24a9097683454c4933bd3b5e4bf92965d13643be6ec547e65d1ebd7b09151cfb0b260dfc098119ce86f4c779d0c2232f4c204c19e83042ad1081b0d9bae3dd201c11738674bf95c27e1d1a40a957ff89fc06666f605f40db51ed64a1db8e11093d52801ebf9854ab55cbc0b3d62cb114194ef1826c34e945eaffca5f6ab5850771d9e4e522882a42b140327b94b55ce6d33f1a87749e6039c3e3a6927549350893ef91f6ba0e940d59d66aa4b9b6272e3605965a82b9879f44baba4dac2b03496861ad42719d387950bae6ef50aca8fa1c21bfa02e489357558372146f8740a332c4e49c1055a499dc2e604dda41fd380d0f771e7adf0ab8bce5d0b728b8d328c028f7d6a77729b0f8354a57bcde345aa032f25253ab8657b0b0d0c389f18476cf968ee8fefb8e7afaf05b919d75c0ddba41854cb9a3e7fa66094b34c7f1c41c84a07af622a467e7bacb09db8e6f15a57af87c492fa0c96cf145dc749d71a5bf84bfa0c4fd0ff9766c6c215cb54c8d8d4a6e4e1b520b729cf7a2aa980b178a040ea86c2d1d207480fb2e9f17ad252df5a557acb2c7192d741de1750d72dfc114935545ac7a93a6653378f072a31d5e78844e493dc93b2d6921d750766cbc736fceac291461ddbb52077f3ce65ca059668584fab55507b04fd9f456a5aa7b23e08d2904d5c639f78636bc3ce14f200f5f31e77b4c0b78587acd321b446d97763692e8fd53fe02c2580ec9c1e3e96d3582bece13bbe86d5f35a62122a0d839c91dea9905fef5cb7149d97daf5ddce63f11a113073c42b9742b7d0e589d667424744d23e9e43e85e743cd74f876e77528003e06f0f6b296958f33a7f676067fa84e013d16235ba1191d77b3c142f7b20f591cd3a4abf918ed9a159e5866837d2e77c956e39e2b25f4987c97c3518572503d92782948a5510bbbe24bb93abfb203bbdfc52b5f4844cadec82bc4165445f885e6d13b7d69423489794e5f28b74aadfb6e72b9a496405d7f1572976add0aa7e3ce8e416d783dc4cb34385e22e9c3e7fea5443c24e41fa4e343b335c7d797cc70b828d0454abef8c18e922df72b98281682197ccedfb274fa91c45ddc4e3bd9658a81c9bfbaafe16ee28f1743bcff098a3c42343cd2c1f5de9c9bf92fcb40f72c6e326261e7463a76498a061d67180d7c7b458b32c851e27c05db9290f85526e73ba909376f7faa2a16f44913c6b582a626cfe9f2e3ce828c9d8c31ae9fb09cbfafbef991452600f619a8fd97a23cec2069d9ad3713c4b978bbe095d927d7f25743ec8598ffb4aa162e811c2571ea9f1b0c566037ea43033e86bfaa1060756e3b773dc91b731397d48466f102c1d1f078e02503736a1f43655e035d8eae77d90731e2fd4ec39405df1cb333393184237a2886d145985ce1604e5d45b8c7d0ffc20c3323728803a5cfb2b4bd13ded7383bdac6118acb7d80ac6af69c1815b894b1395a87c6c2e66ad8bfc828961306c18519befd06d1a77cf6ba3702ea6c381b73eaa8d9131920fc0ff7f18e4bcc7ebca8bd90ed20f79163ffb07d33e9d8e47c06031726cf6d52eb99dcbe1388720f56957b4d2db175787b454f1ca85813d02832b7b6399531d87d0d75d722368c1d5d33e088013b82b1a92e481d06576deadfcf1900cbcd4fe645b1237e5d47e408e55fa517d90c17004fa5ff8038243c989858095edebc692339bb3729717f6a7c0e1219d470f47f29a137100427475f3273221a480ff2081ec453af5a3f6dc1dfb885475736c93c0e370d27aa236d05bb8462b32d0c631a922f13bbd2f649b5769b9d6692c5e4b4cb41cb09b656e5a29b83d43ede790533b9b232702bc0cde1d2c3e65113b1b5215d947a9ac0e4ce7f196b0ff002494756c525f0328bfb3b0c1c3cdc41ef072eb9a72c47b43aa79090f17a434584217928c57249edaa18ab7e3eb3f62309aa8a3a210582da9b863828a30854a1c2a5566eabfe23a197b9d0e890b7f33c1159f7cb5c4973001177b3a9edbfb04989e441341ec6d2387d14dc123770af099ab0f307ec95ff005dbd6a7acb90a3d0e44ae7c4e032fbcc51c39cef2ebdb3af30d4a3b1f6531b1eeaa309c8bf9b279c1e3151f72f21e02f860bc9ccfc96a15d69b6a4094276cb51c765b66752efe9d44e8c6f5ae8b35b47cce1697bc919d9a5d07439827ae5f961c2473498250f30cfa7f670bcf6abd226907d43c30bfb0fab1c9d45ab4b1a10ec3023d0b3a01e77c908b91c32d3c44d413f0e6beef408eeb45ba5803d5231d0fbaccc862da2962a86a7f94d4802585154434ed928608a4496d0a6f3ec8253e70b16e7ae2eaa67ac3c6344c8c7cae437522e6489e38517d060758989605823c39ae8571c6e37987758c7f19b56dd4baede0320ddaf02b92e88a7db2f9dad17e8b0aaa06cf9724283c81e6738691c93f3d57e39aceb4dbc491868d59b25818f29cda34c2be33ea213299f4ebe20304cad0cdca39cc9e63e021c3ac0937c4e446a7cbd42df1fe88ed3b41b004bbdc23748101340703c9fffffe475cba2037d32b59569d308d5aeb09cfc65298e63df10b6261c20ca55dc4271384c9f009ae2229c6f5133f71915adffd05', 'brotli', '\x858e2a81418b9913a32c247d37361eb2f8b19debf99f179bb8d81748808251ce'),
	('ca81a73d-62fe-4868-b555-dc95a5aa2f09', '\x1be71600c43755fbaaf68d2e242e7fc8fefe21655e804558e298023404b55a5eeeaaab8bf3bf969967e632420708d4bdf77e77d5ef9e194fd855cdec4aba98f71c72cf4a60e490906c7406ccf0a033b2214fc8bac2419dd88b57b6c04208dcd47ef8a3fb8f9fe836dd275d40853f7c5d705ecb3ae26ae55fe7f20a85b3930e8e29636e7b87b3225e48328060f20ab75ad85683440eb516b8c27982460dfc9e767e9bc7db9171668343cbde30559689ff9ee84e634355901d1e66f57a4f82d91941f5f3d060f1ce43177bc9b1138e382722b53d4ea242fd05de011f06cf26b1b67c9f2e3942b46eaf09fc4d1f24c8435dd17431c8c34d90230423acbdc23a4454c1a6d8311d107b88fa85fe7c03bad4dd7872488399d7ed1bae23557f80e181fec0c0bbbd4a5fb80e8665761b902e6f0cfe26d9474ea3bbd5d436e1241e5b84499081fb7b2751e95021e1e41058c7cb313546060418ecc181f52b94db709904f3db715881bd6c84d7a371021caec4bdfb9ac63d578d3db38e4582c3d9b3a9bb49c7bc99dd1383139f872f5cb35d320b06afe59f9b29d9093792f090f0d4ae3036a3e2ba70416ce800fe76db808ac1ac9e3c33450fefbf3327442c98af3d2a4c192f35b89b6a627308280a11b10476e03941b2cc9a01181b8fe7f3ba4972acef0267fd2467844d7338098960f70f1c729203b4e0342877cbe62158813328949efbce3c9eb2c7f748275b6d85a31f6c768c393ecc6da5bdabe049619ca2b48b632a89ed28d18c72f9292aa0f5030e460da6aaddf950521df8a1c773c50d62a6e280fbd72b9736dad1d8e619ba2f8ac2e8d31ba0a7467ea09a3f18d91840f0e9c782bce5938a3b41dea6c190112f6f4d9752ff0a5a7e7d20df22e746e557147d701d2b19f4ec5616ec1a10330313e383e91e27c31015b8309de0c84126aa90081bed365d36487b0fbec9395bc8d77a121e55ea51f187ff09dfac4cbf04de30e87eadf2c04387982c47c9596fcc54aae6b22ee4c82d46e4519131ec9d767ae983ca2775b38a0975e5f07692820882ae2006460ab7aa5cda66b2683449e527b87c75d28d500d4203fae27fac818503450f92992c538ac98c3bf3227d5d9c9947bfbd48aa1486a9b133e4a06d92217c98b960ea49af22fd3832bc8317204ebc89c3bc896184a7fb7c86c9a948b8f05642a7d09c4eb7d78ee584d0f6796badf4ab89ae5f0f721b8d2a548197be6d7b6a9baf07c94a2f9ac7cb547b5c2a527472cb8e66ea117039228e74f9c6b4397ec09ebfbe1ee4565c7235aca3a2574d6bf6fe99f2519e65faea084256da7b11cb61f457f415d289fb1e6f74b17a4a2869ef60f9a1a2cb30ea52e716f612cf8800fd7f6962cc5c318f858c4d6c8ebc7b3dc81dca939c062a402c1e2891b8a960b4788038c8f31e6f462df5a357a1cf992661e4e3201f1268600bbf47520d959661ac86795e578f872a736aef1189992f624f696d223bb003b7e5731d7e71e648830eed7a907b711722e5264b345f2fb355527de4fddf89d4a42ec7fa5a1042b6e71efbf437521b32538c0757bfe1715713fc54b88f3a2ba16d96231b2b63792efe29572981cb2ee9e563791a6b8f9dfbceef61f5512d310995862267267739c82f77ae9b8b4e73ed36ddd662f93a103072649575e86e30f30765992b479c091d1a89435e47e85ed29e076742b73d354af0c25fef975252bfe465face00d1340c3d50e34b7550128db7f57834bcf640fc23a4ad547f988ed981b17243708ef2655f459933eefd55d04c06ad43c33e99a77d4b907cf12d4194fb3ed99eda661b642b5c5c6aeabe2efb563e0af25cc1d983f5a0ebe56495a31b49bd69cbc458b7583d5ca10b0c5fc99003e9e822a3607f3d9e72442120ab94ca889f91651dd2625461927e1de1caa76f1c41d137ceeedbeae0e3e6569a6647a079f3cc85d3a7290eb987c4057d5ae07ecef3676890b7156e7af89d412d3589242ea4204c3da2d3ddbe7ff28cca21ea2a1e1fb4c4d417f243e4095fc01d259f291038d7ee40f6425f73dec82e99d55f8dfc411fe4acc72d8cc81aaab1a2f0309fb1ca22cae39afe99e8d2c6e9e0c4ddaac8964a02afe9d650562f581b32525b84e3312ca54596131f2cdceb20c9d8c2faed2320cccbefbf679829a36417a6f9988d6df1bc6e00b43b19e7e7fd72110275b6ef2f84ce0739e7f14041598a5e207c6591018f483b9de94261c6e4cfd8142f2cd5e61f9778c66f67b8fb3a19606260714896a2d8b299aa1d8e7e2d550c9f93adfea80f72dee3a59a3ea7882bbb7c68621243e86a94dcead23e74ba6052ae7c44357dea17157aa1cc80385cfb0b73d11ded7283354a1ce5ff84b5f8f87d2dd83339b93d5289c2e7666266cfcc2d184779eda8d1dd737e1f2bf965a51ed763daef41f01bb5613c7a0309feff1f06b9e0f1a6f26cba238da47c5d003292a44051b50983c688b1c557bbd4767588d758d40c675c1a2c1f88dc0c3251452fa4422f2510b4c364a2e310d6c9a90dede5571ff441001ce1ded0184914b1b279f7f22fef909ee7ba996c4fe55237b6cfa0db564cb29e2127e21a7414c448a01c424e4d0958765b572e62abc92b573cf349038e981f387a3a14ec14240008513ac84f64824a09d7a480f7c29db6836eaa01eca3e237c8382541d72414eb7b6203898a364a54dc339c3126eb52fcb37cd3649facb45eaa18cd9ba215f90b7c699d5bf595dc9ea932041468071f03dd11f052f930587ec64b0e3ec255e17d2cbeada7b3f1785702bc0224947568cd0353a0fbced406b3772b1f8197e7aed7a238368abfd814405fa53334996e2619ae168dd66035bc9ddf51122bb39589ac5104ab1d957e9b50116da60efb4895a4f1a1d9991b87b4775c744c0b5c89ce3748dc840ed8ec087e6dc74968a3124d84d8e78d6e66274244ee12e02b171fa821e4bf201fbedaa7ab390a230e648e7c8a810d1f33478e52be7c47277ee5e9d09969461edf178673b5739ebfe8f19af7d979cf007c68e5803f300a8755ab4a84271a75351a7895c5b93a82d230acb7f73836d5eac95b82f366eefdac1c5acc9cb8ed3c6725e94b7396818e02f21062bd274907aca2d04e83f5732b7c07d1c486384c33f4343401d77d904b9aa3ff7806adf7c05b7882821a77a00cba268a47f650d8b78617b341a316ade547b9069a5cb020b499e6d46ba024f5bcf0ea835ce603b7eaaa47f74bb55740660bc6a97376a64c441fa913271ace6280c6aa6320c8fb87a530ce7abcc8b0a18658474d1b83ae3b044f43b5f9124974c1be37f9fa61bfa682aaa38b4c12949f72bf09039713ece21adf54b6c9030d9b536e3545b4cc1a3fa2f215e51009533e803e40a00b9d54a1671d39063e69356322aca27323d355da7f891d17df6582640e766783d02906d0dce949fefff73fe2b20972cbbd0ab39ac06cfdfa86f03c3717a66947fc923445d15e65038a0b0b84a9f073c286a4586f3f87a8bed4e4bbbf00', 'brotli', '\xdf02dfab959df688822e57ec914203814dca8ce7a9b539a7d21372b04f5f98ca'),
	('96bc017f-91c3-4057-ba97-24f0aefcd7d3', '\x1ba4164414f30150840c73fba6da5bd5bed18544d321cbeb90322f6045acc4f914a021a82ff372575d5d9cffffcb549b19410302e57beffbff9cf7ffcc7a8a56676657926bdd754affb312984d69480972000b344c4709e40dc556b8a853ff08419a86d9aa89bc6a0d15dde3b5a957e8e5481cdb9546e9ffe8fee327babefba82ba8f09baf0be6b52c23ce56fe752e8f50389974704219b1ed1c6645bc926404c1e5152eb5b0ae068d1c66cd7086f3048b16c03dfdfc368f3713636683c3cace102aabc47f4f74afb1a12ac88e6e66f5d64082e80ca0fabe6ff078eb618b3de4d82947cc89486d8fd3a8307f8667c087c3b369ac2ddfa76b8e10addb2b80bfe9830479a01b9aae0e79d20739816484b70fb189882658881de180da7dd40fc4f36de85a77e3e4900522afcb37dc42aafe00fd7dfd02c1db83ca50b80ac332bb0c489b7b875f277bcb30ba5b4d6b1326f1d82204410eeeee7ec94a8709099343e01d2fc7948c0c0a30da0380f50dc6adb8cc8af9ad3cacd0bdac84b7a331000e2871efae26b97bd5d913ef582638c09ecddc553ae6cdec9a180c7c1e3f70cd7acdac1850cb5fab39d9841b697844b86b57389b59714bb8203774007fb36d60c5e0564fc84c11e1dd770642e48261ed6961ca78a8c1ed54139b43425189c825f003e704c9334b0661ac3c9ec57595e4d8de1966fd24e7845573988444b2fb070e39c911b4601a94bb65d314acd033289536be338f278cf80e69b2d55a38e260b567c4f828b795f6ac82a7853145691bc75412db51a21b05f9312aa8f5030e460da6a6dd7f5f5215fcc4e399e202316371e0fd5b954b93763cb525428f4451987d3a03f5d4a80f34f307131b1308defd589037fca5e24a90f7683454c4ab3bd3b5d4bf92965f13e43be65ca9fccaa28faf6123a39eedca827d0363667062bc31dd93641051a11726088e1d24508546d868bbe9da231d107c8773b694af75121e4dea50f987ff096c56665f42dfd0eb61adeac0138798ac4609acb7172ad57279177ae496234254ec1876869d287d5cf94bed57b1a01e3a3c9da42882a42b8a8193c2a52ae7b6993c1a5d52f900978f4eba12aa4968445ffc8f35b074a0ea4133d3654c31b9716b5965a82b9879f47baba4dac2b034b6861ab44e32a60f2b175c3dea15941f478577f405c8136feab06e428cf8741766589c8a820bb4923ac5e604dd4e3f9601a1eff3ce5be95717ddba16e4161b5518055efab6ddc96dbe1ea42abd6a1e2f521d78a928d1c92d3b5e6860c0f9c438b2e51b737ffcc03d7f7d2dc8cdb8e66ad826c5a05ad6ecf9338551ce327d7304212b1dbc8aa518fd8e58613bf1c8e3b5ae5e4f8925ed192c3f54741d275d6b6ce12ff51991a0ff2fcd8c852b96a990b1a94dc9dbd782dca63ceb69a402c6e28112a99b0a47ab0f500fb2e9f17ad252df7a557acf2c09924f82bc2fa0a15bf83d926aa8b48e5375cca66e1e0f54626acf1189c817b9a7b236921d75076ecba736fce2c291461ddbb52077f32e64ca1d9668582fab55527b84feef446a5a97b2be16a421db718d7de28dad0d3b53c803d46f7bdcd1023f161eb2ce86d016e5d88d95b93c55ff8cb39400b2737af8584e63edb087eff41a561fd51293506918e44cf42e85fc72e7baa5e8bcd4aeef761ecbd788809923af2c437781993f28eb5239e24ce8d8483de42d84ee45dbf3f874e87627a50414fefab096928635aff377068aa6638840c997e96849246fedf150bcf640fe23a56da8fe241db343c7ca0dd173940ffbaa9639e3da5f459bc9a47558d82543dab704a917df12c4b8ef93ddc96dd64176cac5a566ee15d9b57215e40d3e333a44746d9bb8b5a61c41bf24af90692456fbb63f5fdb4c3116c2f3af52fc5ac99d28c923efdcec71909b6976ad18efcee9f3a74ef5276c1cd486a2f799e162ccd31b6010540a8c1d7d673c4967c50e2cd40fc40da9e56edf3f794ae528ea261eefb5c4ba15c83d16f92fe08e924f77f70c943b86bc30d44cfad955a2fa2bc91ff441ce78dcc4448b6128558c1a2ce0362c88fab8d66e56a9d42306086c37a5a554aa6f4dd775b266df5e438c7d2972e904966a1ac7021f2c3ce828c9d8c316eeb71296f5f7df33479410df86693e666b9538291becea4ec7e9a45d2e42964df6fd85d0f920673dee2ba3cad00b84af3cd2e361c7cd7efc426126d4cfe8471e1c674ddfce7183dece5cf57532b6836035801c470aa561a842e963aa006db2d51ff541ce79bc50b3e70c75e5970fcd4c6208dd0023b74165173a5b10946b6f31143ef3834669618c0075b8f61796a27bdae7067b95c331761fb1158c3fd282037716f7262a51f9dc5cccd297f9f513c7d8d831c076dfb0fb340c9fd7bee1564c8703837da33682c6c03e01ffff6190f31eaf2b2f663b6a40ca93fad94eb8b6ed743c02068b9163b3af76a9edd40e973922e94fbb1a56decdb83964a48a17321c1492185cd51bcb82ea3884bd0c531b550b571ff441009cc05dd1783892f85d65e7ddcb1fef908197da9f6c4f5aa79dda0fb8b229418a11121a8ec00e109d40702839390a58d975dd58815673561ef242060d3822b8f3e8e9486d7322014008b161fe44268494f00f2590bd48a7f5a83d95c73e52ae618e6312581e4169efa80d7419aed1111972e3981495f85dde26b2cfabb45ceb3416af15279a0fc8ce3237e994dc9ea9b677a8ab832d7015012f830f07cb4f49c5c1865445f651399b21b3f278cbdfdf0012ca3a36e56f01b4df59d8a0e56eda0f78b9774d48e2bda1dca2a28729d21a1ca23b49c62b8acfdc51c3dbe9e52031984de3516008565b2a669950111e518b43a56aa6f11baf93c0f7e990b8b03b0b5c89c9d74b7c091370b167e7b5bd4f82074a341162ef1b57cc6e0a11b94b80af5c7d4000287fc11c7c5b9fb6e62a8c3890b9f2390dbcf01973e438cbd76febccf72b1d6c95c544c2bbc2702e2f66f382c72b3ee4e43d07f0c187b99d93d52aec379584284fb86c35dcb7caea5c769e220ce37613c6165a3d674b48deccc6cda1833fcc13b75e961c247349419897063be0604bcf6abd2369079440f0c2b0fab9a9d65eb4b1a10ed3023d0b3a01b77c908b91c33c3c47d43be02d7cfd811a978f0cb126aa471a20349d91c57457e4af5a7f546ac0a1c20a229a714943046a529bc29b0f72890fdcad9b9eb8d8a9ddbf31fd1327dbeb5c9d883952274ed49fc10116266d8120ef1fd7c238e3f1bcc30601b08cda367add76089906a9f81a4974c5beb3f9fad17e8b0aaa0e0b9824283d81e65b8691b5002d58e79aaeb4dbe491864df9b21c0d3d67ae8d7878453d449329bf3d3e40a00dddac82e11c39061e1a664d842126373a5da5e649b44b7cdf099225d8fd1ea10b0ca0b93590fcffef7fc46515e4667a15cb6a13a66feb3de1d9580ad3bc277e491c4d78a3748ff8648130153ed03524c5b87d00285369f4dd5f', 'brotli', '\x8f2da7a3478f7319434cc4161a45dd97126637371111745332a67e48f98273d4'),
	('5c7b8387-09b8-4de7-9d6a-8aad4cf4f5b5', '\x1bdb1600c43755fbaaf68d2e242e7fc8fefe21655e804558e298023404b55a5eeeaaab8bf3bf96a51253092101024fefbddf5df5bb67c69b6bc2dd29e69543eed93b30e7b8123a1b4980190a3a321bf284ac2b1cd489bd78650b2c84c04ded977f74fff133dda6fba40ba8f0877dc1792deb88ab95ef737985c2d14907479431b70b87b3225e4a328060f20ab75a18aa4122875a135ce13c41a3067e4f3b7fc0e3edc838b3c1a1e5c230559689ff9ee84e634355901d1e66f5464f82d96941f5f3b2c1e2730f5dec25c78e39e29c88d4f6388e0af52778077c183c9bc4daf213bae408d1babd26f0777d90200f7545d3c5208f36418e108cb0f60aeb1051059b62c77440ec65d42ff4e79bd0a5eec693431accbc6edf7003a9fa032c1fe80f0cbcddabf485eb605866b70199e78dc1df23fbc86974b79ada269cc4638b300932f0e2de49543a5448383904d6f1724c8d910101067b7060fd0ae57a2e93607e3b0e2bb0975e783d1a27c0e14adc7b51d3b867aab147d6b14870387b3675fb74cc9bd93d3138f179f8c235c3925930782dffeca76427dc48c20de1a95d616c46c50de182d8d001fcedb6011583593d79668a1ebef8ce9c10b160bef6b83065bcd4e076aa89cd21a02844c412d881e704c9326b0660f41ecfe7b54f72acef0467fd246784be399c8444b0fb070e39c9015a701a94bb65e310acc019144a2f7c671e4fd9e31748275b0dc2d10ffa1d638e37b9adb477153c2e8c5394b6714c25b11d259a512edf4505b47ecac1a8c154b5bb1f4aaa033ff278aeb8414c571c70ff46e5d2463b1cdb3c430f4451187d1606e8a9911fa8e65b231b03083efd5490b77c527127c83b341832e295ade952ea5f41cbaf0fe45be4ec557e45d187d7b19241cf7665c1ae01313330313e98ee51320c51810bd3090e1d64a20a89b0d176d36583b4f7e05b9cb3857cad27e151a5052afef03fe19b95e997c01b96ba5fab3cf0c82126cb5172d69b3395aab9ac0b39728b117954640c3ba79d5efab0f249ddac62425d39bc9da42082a02b888191c2ad2aa7b6992c1a4d52f9092e5f9db417aa4168405ffc8f35b070a0e8413293a54b3199716b5ea4af8b33f3e877164995c23035ce0d39684832840f33174cdde955a41f478677f002c48937719837318cf07497cf3039150917de4ae8149ad3e976dab19c10da3e6fad957e35d18deb416ea351852af0c2ebb6a7b6d90f92955e368f97a9f6b854a4e8e4961dced423e074441ce9f2cab4397ec09ebfbe1ee4565c7235aca3a2574d6bf6fe99f2519e65faee084256da7b11cb61f457f415d289071e6f74b17a4a2869ef60f999a2cb30ea52e716f612cf8800fd7f6962cc5c318f858c4d6c8ebc7d3dc81dca939c062a402c1e2891b8a960b4788038c88b1e6f462df5a357a1cf982661e4a3201f1268600b7f44520d959661ac867951578f872a736aef1189992f624f69ad233bb003b7e5631d7e75e648830eed7a907b711722e5164b345f2fb355527de4fd3f88d4a42ec7da0b42c876dc639ffe466a43668af1e0ea373dee6a82ef0af7516725b4cd726463652c8fc53fe12a2570d929bd7c2c4f635d60e7bee37b587d5e4b4c42a5a1c819c95d0ef2eb9debe6a2d35cbb4db7b558be0e048c1c5965153a8a780767428744e28f3710ba9794e7e199d06d4f8d103cf0b7fba594d42f7999be33c0338d42efd3d8521b7444e30d1e8f86d71e887d84b395e98fd2313bb0556e08be51bee8abe872c67dbf0a8ac9807568b748e665af09922bf68228f663b23db57e08b2152c2e35552fc9ae958f833c5770f56035e8792559e5e8464e6fd93231c64d56cf56c802bb5732e43e3ab8482858df024fb9a1908fd5496584cf48b20e69b1a9f048bf8e70f5d3fa084a5e3ebb6b8b838ffdad34cd8a80f2d6990ba74fd31af20d890aca34c13d9cc7cfcd200f2b5c73f39dc12bb588c42da41d4c3922d2ddbe7ff28cca21ea2a1e1fb4c474177242e406dfc21d259f290a38c7ee80f55c5f73aec82e81d55f8dfc691fe4acc72d8c681a2ab0a2d8305fb16a22cae39af299dcd2c6d9e0bcf355d12c95a45dd3eda0ac46b0d663a4b308c123584a852c213e5db8d74192b185f5dbe7409897df7fcfd05246c7364cf3311bc3e2b9dc006577328ecff5e5a2b7429764df5f099d0f72cee38102b1143d47f8ca224b3c22ea74a473851987bf6653b0b03c1b7f9ce2b9be9d216e9f0c2431b07823cb4f6cd94c150e47bf9e2a86cfc9567fde0739eff1524d9f13c4955d3e333189217475496eb5e82274ba6052ae7e44057de2171577a1b480385cfb2b73d11ded728335471c257f87b5f8f8032dd83321b9335289c2e7666266cccc6d174749eda8cbddf37c1fabf769a51b3762daefc1ef95da701dfd8004ffff0f835cf078537936dd913a52be160059485290a8da844163c4d8e4ab5d6abb22c4451632cb332ef5950f416e06e9a8a2ff51a17f1248d92699e83884756f6a4379f9d5a77d100047b8373446122dac6cdebdfccb87a4e7b96e26db5389341fdb67506c2b2059c39007710dba086221500e21a746042c3bd4950bd76af2ca15cf1cd28023e6058e9e0e453a05090042840ef21399a052c27528e0bd70a761d04d05807d54f00619bb24e89484027d476c2041d146890a7a8633c6642d8a7f966f97ec9395d64b15a37953a8226f8123ad73abb892db33555680a2ece063a038025e2a1f06cbcfb8c8c147b82abc8f05b7f5717a8f77b4ff1d20a1ac436b189802f3ef4c6db079b792117879e67afd8963a3e08b8d00f452e686c6d2ad24c3d542d19aaa86b7e3bb486265b6d290758960754ea5c72654446b698e7da44ad2f8a0eccc8bcbb4775c74490b5c89ceb794b8091db0d991fada8e93d03a259a08b1cf1ac5cc4e8488dc25c0572e3e5037c87f413a7cb5cfbce6288c389039f22906367cc21c394af9e61d9df835a74337a619b9fba2309cab85f3e2458fd7bccfce7b0ae043fb06dc8151b85cb5924478a23957a36957599cab0b280dc37a7b776353ad9ebc25386fe67ecfcaa1adcc891be6392b495f1a330c7411908710eb0b9274c0ca092d34583fb76277299ad8108769869e8626e0860f724973f41c4fa1f50e780b4f4d50e3ae9341d744f1c8be097bd5f0623665d496b5fc28d740630b168436dd9c7a0d94a45e145e7d90cb7ce0765df5e81ea9f6dac76cbb3875cb4e9589e82375e244cbb318a0b18a1808f2c961298cb31e2f326ca81bd651d3c652d71d82a7a1c27c8324ba60df997cfdb05f5341d5d1392609ca4f795f87814b08766e8d6b2adbe481868da9b61a215a66cd1e51f88a728884291f3a1f20300f9d54a14f1d39063e69356322aca27323d355da73895d16df6582640e767783d02906d0dcea49fefff73fe2d207b9e55e85594d60b67b7d43785e980bd3b4237e491aa168a9b2e9c48505c254f879604352acb79f37542faaf3dd5f', 'brotli', '\xade0b6194cd8ce1a1d16e6434607b6ec1de1bfc5b56400a3941664b0d30a8694'),
	('33757e1d-940a-41b3-a62f-377231653c11', '\x1b98164414f30150840c73fba6da5bd5bed18544d321cbeb90322f6045acc4f914a021a82ff372575d5d9cffb52c9598101420f0f4defbdd55bf7b66b5b926dc9d62dc750a3d7b07661d57426723093043414766439e906d858b3af58f10a46998ad9ac8abd650d13d5e9b7a855e8ec4b15d6994c51fdd7ffc4cd7771f7505157e732898d7b28a385bf9219747281c4c3a38a18cd8ce1d6645bc27c90882cb2b5c6aa1af068d1c668d7086f3048b26c03dfdfc018f3713636683c3cab921545689ff9ee85e634355901dddcceaad8104d16940f5fda2c1e3330f5bec21c74e39624e446a7b9c4685f9233c033e1c9e4d636df9095d738468dd5e01fc5d1f24c803ddd07475c8933ec8092423bcbdc426229a60217684036a2fa27e209e6f43d7ba1b27874c10795dbee11652f50758dcd72f10bc3da80c85ab302cb3cb80cc72eff0eb646f194677ab696dc2241e5b8420c8c1f3bb5fb2d26142c2e41078c7cb31252383028cf600607d83711d975931bf958715ba974e783b1a03e08012f79ed72477af3a7be01dcb0407d8b399dba563deccae89c1c0e7f103d7f46b66c5805afeeae664136ea4e19a70d7ae7036b3e29670416ee800fe66dbc08ac1ad9e909922c2e7df1908910b86b5a78529e3a106b7534d6c0e0945252297c00f9c1324cfac1884d1793c8b6b97e4d8de1166fd24e784ae394c4222d9fd03879ce4085a300dcaddb2610a56e819944a1bdf99c71346fc1c69b2552f1c71d0ed19315ee7b6d29e55f0b430a6286de3984a623b4a74a320df4605b57ecac1a8c1d4b4fbef4baa829f783c535c20a62d0ebc7fab7269d28ea7b644e891280ab3cfdc403d35ea03cd7c6b626302c1bb9f0af286bf545c09f21e8d868a787567ba96fa57d2f26b827cc79c9dcaaf2cfaf81a3632ead9ae2cd83730660627c61bd33d490611157a6182e0d841025568848db69bae3dd201c17738674bf95a27e1d1a4392afff03f81cdcaec4be81b167a58ab3af0c42126ab5102ebed854ab55cde851eb9e58810153b869d61274a1f57fe52fb552ca84b87a7931445907445317052b854e5d8369347a34b2a1fe0f2d1493ba19a8446f4c5ff58034b07aa1e34335dda14931bb7965586ba829947bfb74aaa2d0c4be3cc5083fa2463fab072c1d5ad5e41f9715478475f803cf1a60eeb26c4884f776186c5a928b8402ba9536c4ed0edf4631910fa3eefbc957e75d1ad6b416eb1518551e0a5d7ed4e6e7318a42abdd73c5ea43af05251a2935b76bcd0c080e3897164cb2b737ffcc03d7f7d2dc8cdb8e66ad826c5a05ad6ecf9338551ce327d7704212b1dbc8aa518fd8e58613bf1c8e3b5ae5e4f8925ed192c3f53741d275d6b6ce12ff51991a0ff2fcd8c852b96a990b1a94dc9dbd782dca63ceb69a402c6e28112a99b0a47ab0f500fb2e9f17ad252df7a557acf2c09924f82bc2fa0a15bf823926aa8b48e5375cca66e1e0f54626acf1189c817b9a7b2d6921d75076ecb8736fceac291461ddbb52077f32e64ca1d9668582fab55527b84fe1f446a5a97b20e8234643baeb14fbcb1b561670a7980fa6d8f3b5ae0dbc243d6d910daa21cbbb1329787ea9f71961240764c0f1fcb69ac73ece13bbc86d5e7b5c424541a063903bd4b21bfdeb96e293a2fb5ebbb9dc7f2352260e6c82bcbd0b588f77026744ca4fef11642f7a2e5797c3a74bb931202027f7b584b49c39ad7f93b033dd329449f64cb6cb42392d77b3c14af3d90fb48671ba63f49c7ecd0ad7243f41be583beaa5dceb8ee57d16232611dd6cd93a1ec35416ac54110c37e4c7627d7f741768ac5a566ea15d9b5b20bf20697199d21bab54ddc5a538ea05d9256c83012aa7ddb9faf69a6d80ad9f957297eadd4060579d49d9b3c0e7233cd2e15cbdd397dfed4a99e84cd825a4ff43b235c807978d30b824781abf577c68d7452ecba42cd40bc904eeef6fd93a7548ea26ee2f15e4bac5581d06361ff16ee28f97447cf00b963c50b43cd449f5df5a9bf92fc691fe48cc74d4c5418864fc548c1026d4381a88f6bbd66654a3d5280bcd9a654944ac5ade95a4ed6e0dbeb86b11745fe9cc0521d63ffffe9c2838e928c3d6ca17e3f61597fff3df34209ed6d98e663b6f68813b1c1a8ee741c4ed4e5a2b7429764df5f099d0f72d6e3beb2a80cbd40f8ca230b3cecb2d9835f28cc24fa35fd688363abe1db316ecadb999f0ec9180e82d5f471ec288486e109a5b7a902b0c9567fde0739e7f142cd9e33d4955f3e3333892174838adc0692f3d0d982a05c7b8be1ef991f34320be302a8c3b5bfb214ddd33e37d82b1b8ef17a8bad60fc91161cb89bb8375189cae7e66296bbccaf9938c6c38e41b5fb26dda7a1f7b8f60ab7623a1c98eb95da481983f904fcff8741ce7bbcaebc98ede0fd9427f2b385706dd5e978040c1623c7465fed52dbe91c2e7314b238edea567907e3e690962a5ebc70d0476270556f2c0baae310f6d24b6d142d5c7dda07017002774543921e385d65e7ddcb1f1f928197da9f6c4ffa6636b51ff063537f142024311c8105200a81e050727211b0b27ddd58755673562e792180061c11d479f474a4b03991002084d7307f2213424af82712c85ea4533f6a4fdfb18fd46a98639b04364750d73b6a03dd856bb426436d1c934212bfcb5b43f67995566b9dc6e4b5ca44d301c159e5269792db33d5960e4575b4057e22e065f0e160f9299138da90aac83eaa6533613a8fb79cfd1d20a1ac6353fb16c0ec3b0b1b54dc4def012ff7ae8947bc37d45a54f13042660657e84e92f18aca3347d4f0767809480c66d375141582d51915834ca8085f688643a56aa6f15bae93b42fd22171617116b812936f21f1254cc0c99e91d7f63e09be27d14488bd6ffc30bb2944e42e01be72f501d2affc0563f06d7d66355761c481cc95cf69e085cf9823c759be795b67be47e960a54c26e23d2f0ce7f25f362f78bce2434ede73001fbc97db3959adc2c5a63210e50967ad86e356599dcbc2538461dc6ebcd842abe76c09c99bd9ac593a78c23c71fdb2e420994b0ac2fc335800475b7a56eb73927640d903ff0bab9f9b525d883636d4615aa0674227e0960f7231721886e7887a07bc85af3c50e3929121d644f548d3834633b2988e8a3c55eb8f4a0db852584144d32e6988404d6a5378f3412ef181bb75d3131738b57b36a667e264759dab133147eac4891667708089c95920c827c7b530ce783cefb081f4afa2b68d856e3b844c833c7c8324ba62dfd97cfd68bf49055587ed4b12949e40f32dc3c8fc9fb6ab734d57da6df248c3863c592e869e33a746fcbba21ea2c994df181f20300bddac82c91c39061e1a664d842126373a5da58649b4487cdf099225d8fd1ea10b0ca0b93590fcffef7fc4a50b7233bd8a65b509d3abf59ef06c2c8569de13bf242e26fc503a467cb240980a1fe21a9262dc3ef49391d4faee2f', 'brotli', '\xccf3e5a0193bd105719d358a12b3d35278d68b23386e734c5f383db9aa929986'),
	('aa3d19b5-be55-49da-a11c-2edf509201d2', '\x1be11600c43755bfaaf68d2e249a1bb2d61b52e6055884258e25404350d6e7e5aebaba38ff6b956a3397113220507eeffdeeaadf3d339e6357b587249ff7dace71f5ac04463957464a900358a0614e96407ea1e80a0775622f5ed9020b217053fbe18fe63f7ea6699b4fba80327fd8159cd7328fb85af92ee757281c9d74704823e6b677382be295243d0826af70ab85753148e4506b822b9c2768d4c0ef69e7373cde0e8c331b1c5af686a9b24cfcf744771a2b8a82ecf030ab373b12ccce02543e0f1516ef3c74b1971c3be288732252dde3282ad49fe01df061f06c126bcb8fe932468896ed3581bfeb830479a82baa2e0679dc06d9201861ed19d621a20a36c58ee980d843d42ff4e75bd0a5ecc693431accbc6edf7013a9f8030c0ff40706deec54bacc65302cb3db8074636bf06b641f398dee5653db8493786c11264106eeef9d44a54385849343601dcfc7d418191060b00707d6af506ec57912cc6fc76105f6b2125e8fc60970b812f7ee4b1af75431f6c83a16090e67cfa6ee2a1d7933bb2706273ef75fb866bd8c2c18bc967faea66427dc48c27dc253bbc2d88c8a9bc219b1a103f8db6d032a06b37af2cc143dbcffce9c10b160bef624338d78a9c1cd54129b434051888825b003cf099265e60cc058793c9fd75592a3be139cf5939c1156d5e1242482dd3f7018931ca019a741b95b360ec10a9c41a1f4d277e6f1943dbe473ad96a2d1cfd60b563ccf1fe5857dabb0a1e65c6294a9b38524e6c47896694cb2fa3025a3fe1605461aadabd0f3995811f7b3c57dc2066991d70ff66e15c473b18ea3c430f4591197d7a03f4d4c80f54f347031b03083efd5490b77c527027c8bbd41b32e295ade992eb5f41cbaf0fe45be45ca9fc8aa28fae6325839ecdc2825d05626660627c30ddc36418a20217a6131c38c844151261a3cdaa4b8bb4f7e0db3c8e16f2b59e8447957a14fce17fc2372bd32f81370cba5fab3cf0d82126cb5172d65b33e5a2b9ac0b39728d117954640c5ba79d5efaa8f049695731a1ce1cde4e521041d015c4c048e1569553db4c168d26a9fc0497af4eba122a4168405ffc8f35b070a0e841329365996232e3c6bc48571667e6d1ef2e920a85616aec0c39689da40f1f662e987aa957917e1c19dec10b10275ec561dec430c2d36d3ec3e454245c782ba153684ea7db6ac7724268fbbcb556fad54437af07b98d4615aac00b6fdb9eda663748567ad53c5ea6d2e15291a2935b7630538780d30171a4cb99a93d7ec09ebfbe1ee4565cc662580745a79ad6ecfd33e5a33ccbf4fd11845169ef452c87d15fd15748271e7abcd1c5ea29a1a4bd83e5a7b22efda04b995bd84b3c2302f4ffa5893173c13c643236b139f2e6f52077689ce434500162f14089c44d19a3c503c4415ef67833682e1fbd087dca3409231f06f99040035bf823926228b4f44331cccbba7a3c5499537b8f48cc7c117b4a6b4bb2033b705b3ed6e157678ed46b5faf07b9177721526eb344f3f5325b25d547deffbd4855ea72ac9d20846ccb3df6e96fa43664a6180fae7ecbe3ae26f865e62eeaac84b6598e6cac8ce5b1f8c75ca5042e3ba5978fe569ac3d76ee3bbe87d56735c724942b8a9c91dce520bfdeb866ce3acda5699badc5f2752060e4c82a8f439364c321efe24c68b0480cf22642f392f43c3a139aeda931820ffe76b7e49cba655ca6ef0c004db3d0ff34ba140721d1786b8f47c36b0f443f02da0af5c7e9c80e7c951b827194affa2ac29c71e7af826432641dfaf5c9fcec2d41b2c59920aafd906c4f6db10eb2152d2e35652fc9b6954f823c57f0f56039687a2559e1e846506fdb3231ce4d56ef56d802bf67d2e73f3ab98828985f8fa7fc50e8c70aa532d267445987b4f85488a45f47b8fa696703352f9fddb6cddec7d5ad34cd8ce0f2f6990ba74f931bb20e090be234c19d9cc74fcf203f2b1c74ff3b0359ea11e95b483e9876c4a5bb7dffe419e543d4553c3e688e492f6486c810be813b4a3e531a709eddc1ebb9ae8c1923bb34567f35f2277d90b31eb730606aa8c38a92c3fcc56a8a288f6be2678a4badc3c181bb55312de5d45dd34da1ac52b0066424b508c443584a882c243e99b9d35e92b185f5db67409897df7f1f01a68c904d988e47369ec533ba01cdee641c9ff1cb4508d1d1bebf121a1fe49cc7038563297a8ef09545063ca2eb74a57399198dbfa22d5b58a48d3f4ef174dfce40b74b06951858ec914528b66ca63a87a3df4805fde764ab3feb839cf778a9a6cf31e2ca2e9f9a98c4109aea24d78ab40f8d2e9894ab1f51471ffb45255e2830200ed7feca9c7547bbb1c25a248ec27f8935fbf843cdd8332db93b508ec2e76a62e6cdcccd174761eda8ceddb37d1f6af869211d3763daef01f04ca9e88eae4082ffff87412e78bc293c9bee482069bc2200b9485298a8ea844163c4d8e4ab5d6abb2ec4459633c3199700cb472137832ca9a00b52a18b12a8d97e32d17108ebe1d486f4f2ab4ffa200036b83734461239ac6cde3dffcb07a4e3b9b493eda950ea86fa1944dbca48563264435c835e82b8089443c8a91d01cbaecbcae56b3579e58c672669c0117303474f87529d820400214607f9894c5029e16a14f05eb8d3bad7b60ec03e2a7b838ccb24e89784327d4b6c2049d14689ca7a8633c664458a7f96ef98ec9395e64b11a37953ae22778129cdc75a7725b7672adc00a5d9dec7407404bc543e0c969f3192bd8f7055781fcb6eebe6ac3cde91fff7808446ed6bdbc014e8be33b5c1e9dd0a47e0e5a9eb55288e8db22fb603d051e90ceda5db49faabe5a2b5560d6fc7f792c4ca6c0522ab13c16a47b9d326544483a9c33e5225697c5c7666c621ed1d17bdd20257a2f30d1237a103363b6a5fdb71121aa8441321f669239ad9891091bb04f8cac507aa07f92f8887aff6e9ca1885110732473ec5c0864f99234729dfbda313bfec74e8c9340383ef33c3b91a392f5ff478cdfbd1794f007c68e2803d300a8755eb4984275a74355a7795c5b97a81d230acb7373836d5eac95b82f366eefacc1c9acb9cb8f53c8f4ad297c61c03bd04e421c47a4f920e583fa19106ebe75af20ea2890d719866e86968026efa20973407173981d65be02d3c3b418d7b4f065d13c523bb27ec58c38bd99a5173d6f2a35c03ed2d5810da2ce7d469a024f5b2f0ea835ce60377caaa9b3ba5dacb1fb3f9e2d4333b5126a28fd489130d67314063753110e4e3fd9219673d5e64d8503dcca3a68d41d71d82a7a1ce7c8724ba60df9a7cfdb05f5340d5d13f2609ca4f99df123d1712ecdf1adb54b6c93d0d1bd36db543b4cc5a3ea2f115e51009533e7a3e40a00b8d54a15b1d39063e69356322aca27323d355da7989bd16df6582640e76af45681403686e7424fffffb1f715905b9e55e85594d60367dbd253c2fcd9969da11bf24ed503456d97ae2c202612afc6cb02129d6dbcf1eaa23b5f4cd5f', 'brotli', '\xc62f70a75475f582d36e4ae1e26a79eb3e4698e592ca329bf9c8dbf8cad84eb7'),
	('8ac1880d-f74b-4018-99a1-5ce62232c00a', '\x1b86194414f30150840c73fba6ea57d5bee185247353a70d31f1022cc212c734a02548fbf372575d5d9cfffdd257a38a4ca00181f639b7ccbcdd953c5a95f1aea4ef52cb7d6f3f905c25a398258005067618c86318d581597f2f46e238834a94e37508d3ddb5460325d97cfa87fbc3efb8d17dd4062afcb42bd8d7328f7869e5bb5cae50986d3a5853866ddb01bb229e483283007983a31696d52051825a1b7809e715341a83f7c4f9198f370b6367438296adc1549a89ff9be85663475590ed1fcceaa58904d6390faa6fa61d884f3c74d14b8e1d70c49e88aaf738880af53770077c005e9bc4d2f2156d3942b4b61703fead0f12e4819ed0b50172670cb2813302ed194e43b80a6ae2047340ec69d4b7e4f36568abddb839640ccbcbf10d9790aa9f607a5f3f62e0c72795a9701d0c7fa7c7804cf208f839b25734631afe99da56d8c4a37f052308c0eddd33af4c50a1c2e610a093ca9c32468d10a0610f0496cf50aee772102cddf2c306d54b2f7c9a8d0648a0127bb7358dbb55c1ced0514f48207b6deaf6e9c8cdf44c0c1abe9edff25f962db360602dbff787641b6e44c205e151bb026c7ac525e102df9009d29bb616150dd69498594586b7df1909e10bcab5bb8529e352838fa79ad806381485f058021cb827489099330246eff1ccae7d92a3be1bd8f5530d20f47dc0262406bb1f189093eca105dba0d2f077b90b36a819c4951ef9ce3c9e30e35ba4cd564be1c8837ecbb0f122f77fd4bb0a1e14c616a5c771a492d866711885f25d5484d6d706187598aa76fd7d4975e03b1ecf1407c4746540dcbf54b9f4d1564b5f2d744b1485a34f6b083d23e407aaf98b858d03085eff5a90377c567112e4359a0d19f1f415d35646bf06ad746da0742572f62abf46d1dbd770220b3d8f57166c3b22668d98e80f4c779d0c4334a8854982d500315490088d1eefda46a41d83af70cee6f223dd8447955ad4f8c33f829b8de957a16e98eaee5f250fdc191093e52821ebe5954ad55cd0851c75f7116194570c45b393a5b72b9fd5f19f985067036e272921824157420c40b2a32a37ad9920ea9034dec0f1eaa4bd5075420df4e13fd640dd81a29b642a4b976282f1b1b5c9541b9939fbb526a996304c8d13430e5a2699dd87990b50777a19e92721c327d405f093d4c561dec430124f4b9c61720a09176c65e894684ed215718c0621f6f515b4aa5f21ba742dc8ad68d4601578e45b57ceb5d90d92959e348f17a94e7129a4e86af8bbd54a5304dc5c228ee8b27718e7b7d8f3efd782dc8c2d57c369514caa694def9f291ce52ed3df8e2064a59d17310e233f9c2b2c276e79bcd6867a95a2a4dec1f28da26d5eb455db022fa9333c40ff5f3a3056ae589742c62636477efc5a90db940f726a5041c4e24415895b95182d7580d4208f7abc5eb4d457a90abd659ad8c8eb20ef13a8550bff44520d95dabc54601ed593c703159bea3d2261f9e07b92d63ab27d7590ecef731dfe74e548b3cefd5a90bb7e679e7285251ad763b6aa541f61ff7791bad471ac9d200559e18c7df28da50d2b538c07aa5ff6b8a309be2b3c799d2ea1d5ca5e8d455fcec51f782925a0ec265d3e96db585b6ce99b9f61f5b69698844ac72227933b1f641de4a6fee12132f72ca8f1a71c254bc9abda134aec93808337b8b528be9a37d4288d608e79b2ba0e39677cd718f06709a2281710fd00ef9535530f788950417d2a951f2511ed35ce23e4bd712dc85748b2693dc705cea7bdf0a8f6565a70b9c565610ba9354adc06cbb427909b4ccb341dd35c7656ade39d85a7bd39887aac3b075285f4429103a86f7141e164d370ada86b019f89d99d51e6d9afbec27da52c2c962c5efc20d3d7c657306e5fe359077a9f51995797fba661677b36eb9957ba867089d50af9ec92f1eb5ec7e778810569ad2b90d0c380ba36319f6a0bef784e9622d0fbe9a995a4cd3e296c82346b96444944b520702aca9dd79557fbf3bb5fe182c713d5bd4480d50bb54b85274ab526922ee1dd1a56bbc86b2e8b0c1b5d24a9196d91e34629f4365cc144cc2dc628a26afda3416e7d69896bd99e4a579b49ed6812b362651153c2b0b55aebea85377f467363ba52704dcba6b03e47e627498580e49d3316ce64ec530a143b0acf8bfc91781601de4be21c1ed14b205152143a0e0f02cf95fd8eac92214f9ea1c2bb96a78d30912b46323dafb434062872fc22d6fa47cd5a568fe0b9142a4c69b84358593c1c6bfef0dde86a608bdb441b0723c52903cbb14e8cd2e7ee11babb7f959cc4668e982b377cb50889615fc27d98eff4e4b2f364acb0076f8c43640452b398cfe4f0d50607faa7e0e3b30e4a3d454ce22ebf7d6d0ab46884903bcaa02503f87c747116d447828b8578377e1312f2568b5e6d6691311aec8e5fba7f735d7387b1cea7e1ce0c2c63b79e687587c142713dc2e4784f7c10c3136b11461dddc6a16d0fad65032e1b3ccf6ab035e6d0f8b56b87073a6ecc305c956a40681a0a1565ccc7489a07a618bccf5e9985d9d76113997543180cab6029f0ea12f4e82bde659eea6f6e6df07ee9690a589d259a85a56dd09d429aacd57fcaf5ea048701c01674e968218a14503cbede572436f2fcc1376b5c61b9703ff7da0cd61fdb4408cd35f2201c4acbe4d895c5f052923030af5106376353429d5ddc1c0969c2dff755320f5bc20a595ad9b743d22537a548c26c91899d86ac6cd6f7ae9c4b19ffdc0d6e2d7a58ab1bdd9554f4d6b5db8b2a3d0e796c752963275b64e9ef105c963972fc5b54d34b08ee45fe7afb427057ced58a519a548aff155177e6d11a15f42bb9e3525d24c448c677beb30c3a3f5d3235f14526bf8f79dc2974ba0ac29f1719c5d32e013ab8daea5170e1bfaa2a9a9de20528624a10971e4fb9cc293ef469b7d33c5cabdcee52dce6f0377250d062b484afe1cfe066a18f62c2dd01c7a549e0534040f7d341920345d10e30079b6542d02438097d129c53cd08927d0d1d5b4aa65d0a04ed2d6c61d20747645d0927c95b2f0a617e1ddc48ab2879e6444b543d69e192477092ea928b7401ce6f1c15944787bca0ba48c70b6a25a88732781d4b385ad8501f00b63869b5b5597e99a625396f6d6f408164190cec3964389767b1650c3c61c287ded32a6d70005451c5102d7abf2158deae8e58dbe4f836130e49134b3898eaa6502276c54828d0e83106abbe271419a2d2333ec81fc14114d69f7ffe63527f604470fffffb5f7083adfd2f93bf7e7e70bbe525747cb747fc119c89e47f245436f82dfe998c56ff417ec45f443f9097e6e6cfec08560fb979eb65a39c6ac7af59df5d3e26e387e68df116c6625a3ceb049be6af5218dbeb941e494226294297f215cb6d7d69571dc626bc4b86aa1ef5c1fdf597fb0b', 'brotli', '\x2cad1ff54b2554bf5e4c43161a3019ff739826e43a3e75833b3aee205b205265'),
	('8da9cf36-ec99-46e2-be39-d8df6f81c7bb', '\x1bf01700c4f74d2d4fd7ff34bb5dd6f614c74f9bd20a5330222c31a2018500c7c3f4db29e743ec6bd9ab5044488040a9fbf59baad9dd3bd5edfdafd25e5288e1cdec578ac8623660868629436e43ab3fb4be5ffa95369380b16559b08fcde4e67f74fff13dddbefb4e2ba8f0878f05fb5ab623de5bf9c75c6ea1b0d874b0a68cd8f63d7645dc926406c1e51d2eb5b074834519c37a09efe1bcc188a6c03dfd7cc7802f17c6ce868c51f68650a912ff3bd14b8d0dae205b5fccea898904d1390af2cff3068fcf068c453739b6e1883d114d3b631315c37f09f7800f87b766b11df980d61c21eac75b007f760812e45d3da36975c8a57d901d9211dedec2b98934048538231c307b1ef50bf17c125afd346e0e9922f276f98613483e74307f477fa0e19b2795a9b03786c774199059de3bfc30d9478631f74f73b40d36f1e82104c11cdcbf759d95194368b03904dec9a54f6ba3050588f60060fb85c12db89c0ccbafe76107f5b2103ef7c60064408967f79eda7dc59d5d7847999001f6d686bb48577c98ae89c1c0b7f3173eb3ac990d036af9e7e2946cc38d597884f0aa5de16c66c509e182dcb00ef297c73a2bba5b7342661311dedf3610221784b5cb8529e3a6066f4e9ed87a24148d485c023f704f9079669b41188b011fc77591e46abc2f61d74fd33b61d17a6c4222d9fd871e39c90a2dd80695fbc7ca14eca0192c956eb86d033e64c4f7489bad96c211078b4b468c8fe4f6a4ee557053185b946ec61595c4d64b72a3417e880a6a7da8875183e9d0ce7e5392377c69c0c78a0bc40ca507ef9f702eadb5d5d2b6085d104561f6e90dd433417de030bfb1b03181e0d3b705f992af1d57823c43b3a1221e3898d632f999b4f2d8503e30e742e56716bd38e24c463d373b0b2e1b18b30527a617a6bb4e86263a68618260d54302152cc2413737ad7ba423824f71ce96f213dd84c721f570fee17f029b9d8daf816e98ebf159ab03977ac46435cac07a72a3e22337efc28eb6e588212a29866ad889d28bced7be7f8a0575abc7dd491a4590748d62e024bf54e5cb76987934b9a41b021c6f9d7421e44928a20fff630d940e34dd2d932d438ac98d376d5526af6066ef67aa2497302c8d33430d5a2699d387950bae1ef415949f8c0a9fa10b9027b999c3ba89668c4f6b9861710a05176825751a9b1374553fc680d0f7edc15bcdcf2e3a3106799d8d3acc02777deef0e0988f8354a55b6dc0a7c9275e0a25bae91f5b6d3431e0cb0be3d8583e39edfb77eef9e731c86bb166379c17c5a45ad674ff998651ee32fdee0842563a0e26c666ecaf8415ca890b03bed0eaf526b1a4eec1f291a2755eb47a6ce12fd31989a0ff2f9d181b3bb6a590b199cd966f1e83bc41f964a748058cc58e1a32b7291c6d3ac034c88d03be58b4f8c7ec46bf6223f196d741be29a0ae167e89c40d4e755edc3137ea79c0bb2a31d57d4422f221f7acac0d64ab3ac8f67839861fdd38d2ac731b83bc95779e29a758a2613d56ab46c763e8ff2252b33ab6f551104156b9c63ef1466943658af600f59303ded4023f149eb24e53684539a9b198cba5f923efa504907d996e3e96db587b5cc2b7bc86d5e35a62122a0d939cc2eeb2917590d7c61f5e22f382051a7fced1b29cb2aa3f4362ef0712bcc35d8be277cf8616d208e1d84ea6eb5073a66f0503f96c240ab900f6837b4f6d991ae165f20af4a9293f5a62a317cf83f21e19835c20c9eee86d3cc27c5e8d87da5b69c1cd2d2e0b1ba5b690b81da669b7205799966e06a6597636f5c44b0b4fab2588323625074a859d059103575fe082c2c5a663ada8b940ea89d59d2c73e7c505de51cac662ca92c40f2a7d6b7805e23ed578ad03ddcfa8f5abe9be8f70b095c37af0a3e610c96245a1ecdd2a7edb747ce92fa0206fba02053d34a8b989e7545f78c773b61281b36f9f6a495aeda7dc669ea666c95444340a3a4ea65cfac279b3ff7ef2028f067ca8ba5a04b726a176a2f044a5d64dd2143e45c3b58b7de2b4c87da34992c2e8939c1494cad9ee5720117d5b30aa5ef5f363402efc5613bb6ccfe554ef4971748ba95829626a3eeccdb5ae6e78f36b3457862b0d5759f6016b45e62b490580c45d422c92c9d12708544f349c57f1637c161dfc4992e4488c5e73122d85d049ee01f19c5a8f644a8638b9830a1f6bee36ba89587190e97aa5b5360091bd8f31d7dfedd1723d82550a19536b6e0751b60cc79c3ffce97075675bdac4188720c52e03ca314f8cd697e9114e4ff9554b12ef39fa5cd848b345588cf8d2dd3bf993995c4f9e02159e8d71886420b9c573a684af3a1cb14fe0e32f0d4a99622e4929ffea18029d1a21941265d493017c6974310aca91906281efa65f5242d96b35abdd2d364687ddde27575fdbb6dc60ac783aeedcc13676b744cded040bd57a84e0244bd220c603eb0ca344f771a8efb15a3692b221f3bc05af313bc6af7f4af080e13e330c1f6b2d809ac6a8a28ef9c8a4253145f23ef4d13d4c5bc75de4de0d3418aa608d7855826efc9c8f99277fe4c20edf2c4da66056e742b352da46d329c86435ff36cf9b331c06003be932d1028b54503c7d6e2b848dfd7aed9735ae522e529ea7d61cd66fda3184b44649c2e16c0b8e7f740eaf898491b8c6657077369750b71eef2e429af1fca72acac34b5845a5d5733b882efb5c6312aa450a3b515611f54f0e0f24e38f777db7153d6ddeedbb8314edc7d7e605896ff323014a453cc3237dcb49231bf902a1139b936e1a6e8ba72710ba4f65ecc547a13b3c681c83d5857631c782ea95f6a2e0c7d9e21413d7f145deeb2d06f5499bafbd1af999c14d3f398456cfbfae2752f34f5c2ef31357d16c42cd35485b3f69b11c6c737993d514f1ddcf6d9f1d8310f3acf4881be67dcda3923e026b1304168b52f805101a8ea2d2ad148008a1cf1e1e58350b12ad380f444e3ab7e53e729c63610d22acc86106f4b1e31ec0b79e3d0cda0da7019f6a9203b65ccac56ead76224a2766752cc8bfa65feb4d6bb84204e6925c8e9bc7749cdea23020f9ca2b97506d1aa7bce12c0a25f4e60db6a66d7b6c2a846532cc177be7c7b440c69547aeaee9aaf5692dcdde7a01946a699d79d7bcb69a61b356f888ab28baacaf4eb6792c567eee1882fc113a2ffe49e8f608ddfffffe17babfbabf00', 'brotli', '\xcd9d22159342670ae2390a086422b686015abbf8f16e6971e35da48fb3e77012'),
	('0a50dd76-6907-45a6-9c7e-1a466a4ec43d', '\x1bfa1700c4f74d2d4fd7ff34bb5dd6f614c74f9bd20a5330222c31a2018500c7c3f4db29e743ec6bd9ab5044488040a9fbf59baad9dd3bd5edfdafd25e5288e1cdec578ac8623660868629436e43ab3fb4be5ffa95369380b16559b08fcde4e67f74fff13dddbefb4e2ba8f0878f05fb5ab623de5bf9c75c6ea1b0d874b0a68cd8f63d7645dc926406c1e51d2eb5b074834519c37a09efe1bcc188a6c03dfd7cc7802f17c6ce868c51f68650a912ff3bd14b8d0dae205b5fccea898904d1390af2cff3068fcf068c453739b6e1883d114d3b631315c37f09f7800f87b766b11df980d61c21eac75b007f760812e45d3da36975c8a57d901d9211dedec2b98934048538231c307b1ef50bf17c125afd346e0e9922f276f98613483e74307f477fa0e19b2795a9b03786c774199059de3bfc30d9478631f74f73b40d36f1e82104c11cdcbf759d95194368b03904dec9a54f6ba3050588f60060fb85c12db89c0ccbafe76107f5b2103ef7c60064408967f79eda7dc59d5d7847999001f6d686bb48577c98ae89c1c0b7f3173eb3ac990d036af9e7e2946cc38d597884f0aa5de16c66c509e182dcb00ef297c73a2bba5b7342661311dedf3610221784b5cb8529e3a6066f4e9ed87a24148d485c023f704f9079669b41188b011fc77591e46abc2f61d74fd33b61d17a6c4222d9fd871e39c90a2dd80695fbc7ca14eca0192c956eb86d033e64c4f7489bad96c211078b4b468c8fe4f6a4ee557053185b946ec61595c4d64b72a3417e880a6a7da8875183e9d0ce7e5392377c69c0c78a0bc40ca507ef9f702eadb5d5d2b6085d104561f6e90dd433417de030bfb1b03181e0d3b705f992af1d57823c43b3a1221e3898d632f999b4f2d8503e30e742e56716bd38e24c463d373b0b2e1b18b30527a617a6bb4e86263a68618260d54302152cc2413737ad7ba423824f71ce96f213dd84c721f570fee17f029b9d8daf816e98ebf159ab03977ac46435cac07a72a3e22337efc28eb6e588212a29866ad889d28bced7be7f8a0575abc7dd491a4590748d62e024bf54e5cb76987934b9a41b021c6f9d7421e44928a20fff630d940e34dd2d932d438ac98d376d5526af6066ef67aa2497302c8d33430d5a2699d387950bae1ef415949f8c0a9fa10b9027b999c3ba89668c4f6b9861710a05176825751a9b1374553fc680d0f7edc15bcdcf2e3a3106799d8d3acc02777deef0e0988f8354a55b6dc0a7c9275e0a25bae91f5b6d3431e0cb0be3d8583e39edfb77eef9e731c86bb166379c17c5a45ad674ff998651ee32fdee0842563a0e26c666ecaf8415ca890b03bed0eaf526b1a4eec1f291a2755eb47a6ce12fd31989a0ff2f9d181b3bb6a590b199cd966f1e83bc41f964a748058cc58e1a32b7291c6d3ac034c88d03be58b4f8c7ec46bf6223f196d741be29a0ae167e89c40d4e755edc3137ea79c0bb2a31d57d4422f221f7acac0d64ab3ac8f67839861fdd38d2ac731b83bc95779e29a758a2613d56ab46c763e8ff2252b33ab6f551104156b9c63ef1466943658af600f59303ded4023f149eb24e53684539a9b198cba5f923efa504907d996e3e96db587b5cc2b7bc86d5e35a62122a0d939cc2eeb2917590d7c61f5e22f382051a7fced1b29cb2aa3f4362ef0712bcc35d8be277cf8616d208e1d84ea6eb5073a66f0503f96c240ab900f6837b4f6d991ae165f20af4a9293f5a62a317cf83f21e19835c20c9eee86d3cc27c5e8d87da5b69c1cd2d2e0b1ba5b690b81da669b7205799966e06a6597636f5c44b0b4fab2588323625074a859d059103575fe082c2c5a663ada8b940ea89d59d2c73e7c505de51cac662ca92c40f2a7d6b7805e23ed578ad03ddcfa8f5abe9be8f70b095c37af0a3e610c96245a1ecdd2a7edb747ce92fa0206fba02053d34a8b989e7545f78c773b61281b36f9f6a495aeda7dc669ea666c95444340a3a4ea65cfac279b3ff7ef2028f067ca8ba5a04b726a176a2f044a5d64dd2143e45c3b58b7de2b4c87da34992c2e8939c1494cad9ee5720117d5b30aa5ef5f363402efc5613bb6ccfe554ef4971748ba95829626a3eeccdb5ae6e78f36b3457862b0d5759f6016b45e62b490580c45d422c92c9d12708544f349c57f1637c161dfc4992e4488c5e73122d85d049ee01f19c5a8f644a8638b9830a1f6bee36ba89587190e97aa5b5360091bd8f31d7dfedd1723d82550a19536b6e0751b60cc79c3ffce97075675bdac4188720c52e03ca314f8cd697e9114e4ff9554b12ef39fa5cd848b345588cf8d2dd3bf993995c4f9e02159e8d71886420b9c573a684af3a1cb14fe0e32f0d4a99622e4929ffea18029d1a21941265d493017c6974310aca91906281efa65f5242d96b35abdd2d364687ddde27575fdbb6dc60ac783aeedcc13676b744cded040bd57a84e0244bd220c603eb0ca344f771a8efb15a3692b221f3bc05af313bc6af7f4af080e13e330c1f6b2d809ac6a8a28ef9c8a4253145f23ef4d13d4c5bc75de4de0d3418aa608d7855826efc9c8f99277fe4c20edf2c4da66056e742b352da46d329c86435ff36cf9b331c06003be932d1028b54503c7d6e2b848dfd7aed9735ae522e529ea7d61cd66fda3184b44649c2e16c0b8e7f740eaf898491b8c6657077369750b71eef2e429af1fca72acac34b5845a5d5733b882efb5c6312aa450a3b515611f54f0e0f24e38f777db7153d6ddeedbb8314edc7d7e605896ff363014a453cc3237dcb49231bf902a1139b936e1a6e8ba72710ba4f65ecc547a13b3c681c83d5857631c782ea95f6a2e0c7d9e21413d7f145deeb2d06f5499bafbd1af999c14d3f398456cfbfae2752f34f5c2ef31357d16c42cd35485b3f69b11c6c737993d514f1ddcf6d9f1d8310f3acf4881be66d1f87ce82e01eabd53527961a29d78849a2b9ae3713bb30df1dc39f3d3cb06f16246e714688ec7496cb7d0c39dbc26a44589bc35ce863c7dd806f3d7b18be1b4e033ed5240c6ce194cbde5af744bc4eccea589a7f4dbfea9b5673850dcc2ab930378fe938bd6d6140f235582ea6da844ec3e67c0ac5f4e60db6a66d7b6c2ad46582cc977de7c7b454c63548aeb3e9faf56955cdde8e01bc6a919d19d8bcb6ae61f357f888eb29bac0af4eb6192dd680ee1882fc113a2ffe49e8f608ddfffffe17babfbabf00', 'brotli', '\x2787e1a9bd46e037206e4ed8bf9d1acd4d2b861719d20e4c8560dbf803af683e'),
	('6cfb701e-239c-453c-a8d7-c80509f2aaef', '\x1bf31700c4f74d2d4fd7ff34bb5dd6f614c74f9bd20a5330222c31a2018500c7c3f4db29e743ec6bdae7a188d00102edeed76faa46d2ae6bb5ff5f599b2ec4f066b49722f2311b3043c39421b7a1d51f5adf2ffd4a9b49c0d8b22cd8c76672f33fbafff89e6edf7da71554f8c3fb827d2dbb11efadfc7d2eb750586c3a5853466cfb1ebb226e483283e0f20e975a58bac1a28c613d87f770de604453e09e7ebe65c0970b636743c6287b43a85489ff9de8a5c6065790ad2f66f5d84482e87c09f2cff3068fcf068c453739b6e1883d114d3b631315c37f0ef7800f87b766b11d798fd61c21eac75b007f760812e45d3da36975c8857d901d9211dedec1b98934048538231c307b1ef50bf17c1c5afd346e0e9922f276f98663483e74307f477fa0e1eb2795a9b03786c774199059de3bfc0bb28f0c63ee9fe6681b6ce2d143088239b87feb3a2b3386d0607308bc934b9fd6460b0a10ed01c0f60b835b703919965fcfc30eea65217cee8d01c88012cfee3db5fb823bbbf08e322103ecad0d7791aef8305d1383816fe72f7c6659331b06d4f2cfc529d9861bb3f030e155bbc2d9cc8a63c205b9611de42f8f755674b7e684cc2622bcbf6d20442e086b170b53c64d0d5e9f3cb1f548281a91b8047ee09e20f3cc2e833016033e8eeb22c9d5789fc3ae9fa677c2a2f5d88444b2fb0f3d7292155ab00d2af78f9529d84133582a5d73db067cc888ef91365b2d85230e16978c181fceed49ddabe0a630b6285d8f2b2a89ad97e44683fc1015d47a5f0fa306d3a19dfea6246ff8c2808f151788194a0fde3fe65c5a6baba56d113a278ac2ecd31ba86782fac0617e63616302c1a76f0bf2255f3bae04798a6643453c7430ad65f23369e5b1a17c60ce85cacf2c7a7ec4998c7aae77165c3630660b4e4c2f4c779d0c4d74d0c204c1aa87042a588483ae6f5af74847049fe09c2de527ba098f43eae1fcc3ff04363b1b5f03dd30d7e3b356072ef488c96a9481f5f846c5476ede851d6dcb114354520cd5b013a5e79daf7dff140bea4e8fbb93348a20e91ac5c0497ea9cae7ed30f3687249370438de3ae942c89350441ffec71a281d68ba5b265b8614931bafdbaa4c5ec1ccde4f55492e61581a67861ab44c32a70f2b175c3de82b283f19153e4317204f7233877513cd189fd630c3e2140a2ed04aea343627e8aa7e8c01a1efdb83b79a9f5d746c0cf23a1b759805eef9d8e1c131ef07a94a37da804f934fbc144a74d33fb6da6862c0e717c6b1b17c70daf7efdcf3cf6390d762cd6e382f8a49b5ace9fe330da3dc65fadd1184ac741c4c8ccdd85f092b9413e7067ca1d5eb4d6249dd83e50345ebbc68f5d8c25fa6331241ff5f3a3136766c4b2163339b2d5f3f067983f2c94e910a188b1d35646e5338da748069906b077cb168f18fd98d7ec146e22daf837c53405d2dfc12891b9ceabcb863aed5f380775562aafb8844e443ee59591bc8567590edf1720c3fba71a459e73606792bef3c534eb044c37aac568d8ec7d0ff49a466756cebbd2082ac728d7de28dd286ca14ed01eac707bca9057e283c659da6d08a72526331974bf347de4b0920fb3cdd7c2cb7b1f6b8846f790dab87b5c424541a263985dd6523eb20af8d3fbc44e6050b34fe9ca3653965557f86c43e08247887bb16c5ef9e0d2da411c2b19b4cd7a1e64cdf0a06f2d948147201ec07f79ed83235c2cbe415e853537eb4c4462f9e07e53d3006b94092ddd1bb7884f9bc1a0fb5b7d2829b5b5c16364a6d21713b4cd36e40ae322ddd0c4cb3ec6cea8917169e564b10656c4a0e940a3b0b2207ae3ec705858b4dc75a517381d413ab3b59e6d68b0bbca3948dc59425891f54fad6f00ac47da8f15a07ba9f51eb57d37d1fe1602b87f5b38f9a43248b1585b277abf86dd3f1a5bf8082bce90a14f4d0a0e6269e537de11dcfd94a04cebe79aa2569b59f729b799a9a255311d128e8389972e10be7cdfefbd10b3c1af0a1ea6a11dc9a84dab1c213955a374953f8140dd72ef689d322f78d26490aa34f7252502a67bb5f8144f46dc1a87ad5cf8f0139f75b4decb23d9753bd27c5d12da662a588a9f9b037d7babae1cdafd15c19ae345c65d907ac1599af241500127709b14826479f20503dd1705ec58ff15974f007499223317acd49b4144227b907c473623d922919e2e4162a7cacb9dbe82662c541a6eb95d6da0044f63fc65c7faf47cbf5085629644cadb92da26c198e397ff8d3e1eaceb6b489310e418a5d0694639e18ad2fd3239c9ef2ab9624de73f4b9b091668bb018f1a5bbb7f993995c4f9e02159e8d71886420b9c573a684af3a1cb14fe0e32f0d4a99622e4929ffe218029d1a21941265d493017c6974310aca91906281efa65f5242d96b35abdd2d364687ddfe27975fdbb6dc60ac783aeedcc13676b744cd6d83856a3d427092256910e381758651a2fb38d4f7582d1b49d99079de82d798adf1eb9f123c60b8cf0cc3c75a0ba0a631aaa8633e3269494c91bc3fffe81ea6ade32e72ef061a0c55b046bc2a41d77ecec7cc933f726e876f96265330ab73a159296da3e91464b29a7f9de7cd190e03809d74996881452a289e3eb715c2c67ebdf4cb1a57291729cf536b0eeb57ed18425aa324e170b605c73f3a87d744c2485ce332b83b9b4ba83b8f771721cd78fe4315e5e125aca2d2eab91d44977dae3109d522859d28ab88fa07870792f1c7bbbedb8a9e36eff6dd418af6e36bf382c4b7f98900a5229ee191bee5a4918d7c82d089cd49370db7c5d36308dda732f6fca3d01d1e348ec1ea42bb986341f54a7b51f0e36c718a89ebf822eff51683faa4cdd75e8dfccce0a69f1c42abe75fd713a9f9272e97f989ab6836a1e61aa4ad9fb4580eb6b9bcc96a8af8eee7b64f8f418879567ac40df34e9e4c7759023cc93d41b482213895cc1a63576a4567a3ade4f2470f0f0c9b0509589c0a222d9dde721f3c4eb3b00c1116e530097adf711be03bcf1ec6ed9ad3804f3529025b31e57ab7163c11a863b33ad6e45fd22ff7a6655c8102d349aec8cd633a4e6f5418907cf195aba8369353ea702205375ebfc1d6b46d8f4d85b34c89f97aeffc98d6c8b8f8c805365db83e2da7d91b300054adae33f59ad716346ce20a1f71214557f6d5c93695c5e2cf2d43903f42e7c53f09dd1ea1fbffdfff42f757f717', 'brotli', '\x3bd1ab0b7c9bec2742baad979f02730b84ebee0d4014020964f67608e18dd9ff'),
	('1f7a1a0d-4b13-49f9-9d30-2252078d61bb', '\x7b2273797374656d223a22222c2270726f6d7074223a225175657374696f6e2031206f6e20756e616e737765726564227d', 'plain', '\xe191a0a43627734762f9f6cf1c0f1d9346f2fa0c3d6b12d9eecdd7a14f8b60cc'),
	('ededec15-2e84-4dec-99de-86b6d7e83f30', '\x7b2273797374656d223a22222c2270726f6d7074223a225175657374696f6e2032206f6e20756e616e737765726564227d', 'plain', '\xa0f1a84dc83b5828c38aaa092cdb3f364e0e0ed2aaccbc63376af23fff7e0d84'),
	('2b99ba6b-6b2e-47f4-8f38-6fe0499b49d1', '\x7b2273797374656d223a22222c2270726f6d7074223a225175657374696f6e2033206f6e20756e616e737765726564227d', 'plain', '\x5bb2bc55785de08174140931842692b00101fce75beec3b6b718f0a1f228f2c9'),
	('1759f0c9-8c68-4eec-a368-4abfea0537dc', '\x7b2273797374656d223a22222c2270726f6d7074223a225175657374696f6e2034206f6e20756e616e737765726564227d', 'plain', '\x87d2d4555d44eafc9a795490bf771c7ec331993af602a694f2bb7806e7664ea9'),
	('f3393bfa-3d75-4ea6-b476-4691364562a1', '\x7b2273797374656d223a22222c2270726f6d7074223a225175657374696f6e2031206f6e206d69642d666c69676874227d', 'plain', '\x34e2d575baf64373726e614885fa38bd8005dd9f5fe0dcb58f5bc1c2b56a0932'),
	('fa72ce86-46c8-4580-be78-7a522d21cfaf', '\x7b2273797374656d223a22222c2270726f6d7074223a225175657374696f6e2032206f6e206d69642d666c69676874227d', 'plain', '\x55ee30b637f4be21314c316bf055738c645e26838a820a98b71a334683e54c2c'),
	('e239485c-4dd9-43e9-9c4b-5c4bbcb70caf', '\x7b2273797374656d223a22222c2270726f6d7074223a225175657374696f6e2033206f6e206d69642d666c69676874227d', 'plain', '\x5507536a8c0bf8bbd609f6376efc1b0e963c383f0271b1351ddea2e93616d09d');


INSERT INTO public.audit_entry VALUES
	(1, 'a terminal on studio', 'approved', 'completed', 'The curriculum, with 2 lessons.', '2026-12-25 16:57:49.972+00'),
	(2, 'a terminal on studio', 'started', 'completed', '', '2026-12-25 16:57:50.047+00'),
	(3, 'the cleanup on completion', 'cleaned', 'completed', '12.8 kB in 18 step outputs, 4 prompts and 10 move checkpoints.', '2026-12-25 16:57:58.664+00'),
	(4, 'a terminal on studio', 'approved', 'over-budget', 'The curriculum, with 2 lessons.', '2026-12-25 16:58:04.457+00'),
	(5, 'a terminal on studio', 'started', 'over-budget', '', '2026-12-25 16:58:04.5+00'),
	(6, 'a terminal on studio', 'started', 'unapproved', '', '2026-12-25 16:58:10.722+00'),
	(7, 'a terminal on studio', 'approved', 'restored', 'The curriculum, with 2 lessons.', '2026-12-25 16:58:17.56+00'),
	(8, 'a terminal on studio', 'started', 'restored', '', '2026-12-25 16:58:17.624+00'),
	(9, 'the cleanup on completion', 'cleaned', 'restored', '6.67 kB in 12 step outputs, 2 prompts and 10 move checkpoints.', '2026-12-25 16:58:21.914+00'),
	(10, 'a terminal on studio', 'restored', 'restored', 'Checkpoint 14.', '2026-12-25 16:58:28.951+00'),
	(11, 'a terminal on studio', 'approved', 'failed', 'The curriculum, with 2 lessons.', '2026-12-25 16:58:33.66+00'),
	(12, 'a terminal on studio', 'started', 'failed', '', '2026-12-25 16:58:33.691+00'),
	(13, 'a terminal on studio', 'approved', 'cancelled', 'The curriculum, with 2 lessons.', '2026-12-25 16:58:40.848+00'),
	(14, 'a terminal on studio', 'started', 'cancelled', '', '2026-12-25 16:58:40.901+00'),
	(15, 'a terminal on studio', 'approved', 'superseded', 'The curriculum, with 2 lessons.', '2026-12-25 16:58:50.662+00'),
	(16, 'a terminal on studio', 'started', 'superseded', '', '2026-12-25 16:58:50.719+00'),
	(17, 'a terminal on studio', 'cancelled', 'cancelled', '', '2026-12-25 16:59:00.444+00'),
	(18, 'a terminal on studio', 'started', 'superseded', 'Fresh, in place of what was written.', '2026-12-25 16:59:04.996+00'),
	(19, 'a terminal on studio', 'approved', 'paused', 'The curriculum, with 2 lessons.', '2026-12-25 16:59:12.422+00'),
	(20, 'a terminal on studio', 'started', 'paused', '', '2026-12-25 16:59:12.475+00'),
	(21, 'a terminal on studio', 'approved', 'interrupted', 'The curriculum, with 2 lessons.', '2026-12-25 16:59:20.955+00'),
	(22, 'a terminal on studio', 'started', 'interrupted', '', '2026-12-25 16:59:20.983+00'),
	(23, 'a terminal on studio', 'approved', 'running', 'The curriculum, with 2 lessons.', '2026-12-25 16:59:27.067+00'),
	(24, 'a terminal on studio', 'started', 'running', '', '2026-12-25 16:59:27.095+00'),
	(25, 'a terminal on studio', 'approved', 'queued', 'The curriculum, with 2 lessons.', '2026-12-25 16:59:42.233+00'),
	(26, 'a terminal on studio', 'started', 'queued', '', '2026-12-25 16:59:42.294+00'),
	(27, 'a terminal on studio', 'approved', 'in-review', 'The curriculum, with 2 lessons.', '2026-12-25 16:59:46.676+00'),
	(28, 'a terminal on studio', 'started', 'in-review', '', '2026-12-25 16:59:46.719+00'),
	(29, 'a terminal on studio', 'started', 'unanswered', '', '2026-12-25 16:59:59.662+00'),
	(30, 'a terminal on studio', 'started', 'mid-flight', '', '2026-12-25 17:00:13.192+00'),
	(31, 'a terminal on studio', 'invited', 'admin@example.org', 'As admin.', '2026-12-25 17:00:22.9+00');


INSERT INTO public.checkpoint VALUES
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 5, 10, 'milestone', 'folder_organization', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 'running', 'sources', '\x9ab0b42a81cb31a6782bd60afe23e9236f03572421770d7c1a2fe7d3e0cef090', NULL, false, '2026-12-25 16:57:52.046+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 8, 13, 'milestone', 'brief_completion', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 'running', 'brief', '\x39a35127924a05e7e7effb4b9d2552d51b6f7b316b0c6e4e313b4ab659ad668a', NULL, false, '2026-12-25 16:57:52.561+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 11, 16, 'milestone', 'curriculum_approval', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 'running', 'curriculum', '\x677969d3e51ebaa10d23e287aab10cdfc04e99e11430c3cca224d4da6103569a', NULL, false, '2026-12-25 16:57:52.98+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 14, 25, 'document', 'Lesson 1.1', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 'running', 'lessons', '\xde274298713c156df6fce69e49d05671abcb760d2c0b18c0c5d35ae3148008e0', NULL, false, '2026-12-25 16:57:55.999+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 16, 27, 'document', 'Lesson 1.2', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 'running', 'lessons', '\x4b8a061a2160d05aef40fc1f4aa7e534b04416353ea24efd9876dbdf1645b5c1', NULL, false, '2026-12-25 16:57:56.461+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 17, 27, 'milestone', 'lesson_generation', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 'running', 'lessons', '\x86cf6af5cba4a81219ad2d41f928137304afa267ce74f3d3452dc8c2ee2f1f84', NULL, false, '2026-12-25 16:57:56.491+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 20, 36, 'document', 'The final project', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 'running', 'assessments', '\xa8b4435985a570ee367276f92447ca649a28fc8e2b7d916be94c4ef4ca4df586', NULL, false, '2026-12-25 16:57:57.515+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 21, 38, 'document', 'The quiz of module 1', '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 'running', 'assessments', '\x2f8f4c36e3b8d8d7f37634dbdd58be296f5cabde5dc334ccf38a7ede623afb6f', NULL, false, '2026-12-25 16:57:57.775+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 3, 8, 'move', 'pre_start_to_sources', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'start', '\xe0cbf219730abc1900fdb9c7aa8d8c626dd1c44fa32ddd70addd8871b1ad87d2', NULL, false, '2026-12-25 16:58:05.39+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 4, 9, 'move', 'post_start_to_sources', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'sources', '\x1c77aa4fa588fa386152e982e825089776bb827a9e148b483e4de5f5b40cb372', NULL, false, '2026-12-25 16:58:05.472+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 5, 10, 'milestone', 'folder_organization', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'sources', '\xdc3b724162051eec2fab0724980432e61fa7a2c4491dc7e474d148d9a85d7eec', NULL, false, '2026-12-25 16:58:05.608+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 6, 11, 'move', 'pre_sources_to_brief', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'sources', '\x3b7ab0c84e62cda4c08c81ad2343568f6b273372f0e9ad925e592759dbbfdd54', NULL, false, '2026-12-25 16:58:05.748+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 7, 12, 'move', 'post_sources_to_brief', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'brief', '\xe349ef2cae9dc3006fbae70b43fe4cc88b8ea2556d72ac4e1735ca49ad342fa0', NULL, false, '2026-12-25 16:58:05.832+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 8, 13, 'milestone', 'brief_completion', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'brief', '\x28ed1ae3a7459b06066a21f95521bfe9969d69d584764306b2048f570e7e60a9', NULL, false, '2026-12-25 16:58:06.08+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 9, 14, 'move', 'pre_brief_to_curriculum', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'brief', '\xead5e81458af4772dabb7022115c3b9fd9ef7dfbbe2cb935364fb90cdd9f9aba', NULL, false, '2026-12-25 16:58:06.204+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 10, 15, 'move', 'post_brief_to_curriculum', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'curriculum', '\xb48ade60772912cada3c85ceaeb1227dc60bbc44658eedd129825cbb11a42077', NULL, false, '2026-12-25 16:58:06.23+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 11, 16, 'milestone', 'curriculum_approval', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'curriculum', '\x3858d62657586490d4eb372c0e0163e527d88a6baf8783c1905e7f592a768272', NULL, false, '2026-12-25 16:58:06.31+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 12, 17, 'move', 'pre_curriculum_to_lessons', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'curriculum', '\x28c83dd4651b29906e0bc40cc409c3d5d1573d88ee8cb1f0982af1c6f6963495', NULL, false, '2026-12-25 16:58:06.481+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 13, 18, 'move', 'post_curriculum_to_lessons', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'lessons', '\x6a7ed6dcd336fc8ffd3a403c69d8e9c2b8a1199ce7bf1256dfa5e72802dbb278', NULL, false, '2026-12-25 16:58:06.537+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 14, 18, 'move', 'pre_running_to_waiting', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'running', 'lessons', '\x6c843cfac37fc46256f6a4c7d1daeabe2a3f4a5a7143442be44a3974ca377815', NULL, false, '2026-12-25 16:58:06.721+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 15, 19, 'move', 'post_running_to_waiting', '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 'waiting', 'lessons', '\xd853cc3d88a204b4019d1e4e17451de3eaac69a412af51056a29470b9df870cc', NULL, false, '2026-12-25 16:58:06.812+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 1, 4, 'move', 'pre_queued_to_running', '01a2ae23-7b83-7392-acf6-85515d960c07', 'queued', 'start', '\x8830a20c726913b090d53da87fbaf92a7617f518d388cf94dea68ab4e697cf51', NULL, false, '2026-12-25 16:58:10.762+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 2, 5, 'move', 'post_queued_to_running', '01a2ae23-7b83-7392-acf6-85515d960c07', 'running', 'start', '\xea7766c2268209efe058ce1afcd4f33d55c134cc094b6e7548e59c639ff14de9', NULL, false, '2026-12-25 16:58:10.788+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 3, 6, 'move', 'pre_start_to_sources', '01a2ae23-7b83-7392-acf6-85515d960c07', 'running', 'start', '\x6a070b9a1c67ec96b6bd6b04f146fd2805ed8b6d892f7c6a58d13d5971ad30a4', NULL, false, '2026-12-25 16:58:11.432+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 4, 7, 'move', 'post_start_to_sources', '01a2ae23-7b83-7392-acf6-85515d960c07', 'running', 'sources', '\xaeaa529b10a8472936664d4311f813dcd597fd1aa7140e6d45e88b5970dbc461', NULL, false, '2026-12-25 16:58:11.572+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 5, 8, 'milestone', 'folder_organization', '01a2ae23-7b83-7392-acf6-85515d960c07', 'running', 'sources', '\x45bee6ef9074ce3e59241ba11d6fc4be0ba93f5fcefd8fe4e1038260c1cf5d79', NULL, false, '2026-12-25 16:58:11.676+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 6, 9, 'move', 'pre_sources_to_brief', '01a2ae23-7b83-7392-acf6-85515d960c07', 'running', 'sources', '\x37ce98e64635fb2829e1a4bc70546947671f361bbc4ca15e53637538aa0d7de0', NULL, false, '2026-12-25 16:58:11.759+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 7, 10, 'move', 'post_sources_to_brief', '01a2ae23-7b83-7392-acf6-85515d960c07', 'running', 'brief', '\x98f43fb4cf3e15be7e618e2af54a56f923d950dfdfb8e927283ecf6901bc852f', NULL, false, '2026-12-25 16:58:11.803+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 8, 11, 'milestone', 'brief_completion', '01a2ae23-7b83-7392-acf6-85515d960c07', 'running', 'brief', '\x62d0b99dae02bb8f3ea00df5cc00fc8fe08715fc12174f6e8b4e9b92fc8a511c', NULL, false, '2026-12-25 16:58:11.986+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 9, 12, 'move', 'pre_brief_to_curriculum', '01a2ae23-7b83-7392-acf6-85515d960c07', 'running', 'brief', '\x66a0e7c9d610b40be020bcef0f8d926510128639c4bb380913d8fbaabe2f7a8f', NULL, false, '2026-12-25 16:58:12.232+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 10, 13, 'move', 'post_brief_to_curriculum', '01a2ae23-7b83-7392-acf6-85515d960c07', 'running', 'curriculum', '\x882582b0902a0bb6699817521c160a958cff5c2d67b89a3d9dedf5eff834434c', NULL, false, '2026-12-25 16:58:12.256+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 11, 17, 'document', 'The curriculum', '01a2ae23-7b83-7392-acf6-85515d960c07', 'running', 'curriculum', '\x70c8fdccca78cae71969472f3acf9edcedd9500af70442f690f9fc50f775a118', NULL, false, '2026-12-25 16:58:12.614+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 12, 17, 'move', 'pre_running_to_waiting', '01a2ae23-7b83-7392-acf6-85515d960c07', 'running', 'curriculum', '\x4ec7c0e360792f9c9bc9c69d0cdca3e80d415897926772dcd0d6109445ae2171', NULL, false, '2026-12-25 16:58:12.771+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 13, 18, 'move', 'post_running_to_waiting', '01a2ae23-7b83-7392-acf6-85515d960c07', 'waiting', 'curriculum', '\xf6706118456c4a3ab34de3fbb0b6db7637d0cc7b556a874f1a528711f507efcf', NULL, false, '2026-12-25 16:58:12.852+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 5, 10, 'milestone', 'folder_organization', '01a2ae23-967a-74b5-9218-38f449a98186', 'running', 'sources', '\x4cd596d42a1734b27cc50cc53fa5841fa9a0ad6f37afc35aa5f2894ed4cdc34d', NULL, false, '2026-12-25 16:58:18.507+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 8, 13, 'milestone', 'brief_completion', '01a2ae23-967a-74b5-9218-38f449a98186', 'running', 'brief', '\x79a351bba2b25294216c7179d8f345a2023703f1bedb3110574066af753c1d7c', NULL, false, '2026-12-25 16:58:18.979+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 11, 16, 'milestone', 'curriculum_approval', '01a2ae23-967a-74b5-9218-38f449a98186', 'running', 'curriculum', '\x0addcb98765135684ffb2f148df17109b1ea37a1007bd9bb908097511adc0454', NULL, false, '2026-12-25 16:58:19.219+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 14, 22, 'document', 'Lesson 1.1', '01a2ae23-967a-74b5-9218-38f449a98186', 'running', 'lessons', '\x40146df24bbca9821226ecd9682221ed6599c5d34bebeb411706532227a0dc96', NULL, false, '2026-12-25 16:58:20.736+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 16, 26, 'document', 'Lesson 1.2', '01a2ae23-967a-74b5-9218-38f449a98186', 'running', 'lessons', '\x6309f14ecc7e4288dceedfc0e7de1b7b2d46c4ee2b98f26df3ff6acda12dee99', NULL, false, '2026-12-25 16:58:21.298+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 17, 26, 'milestone', 'lesson_generation', '01a2ae23-967a-74b5-9218-38f449a98186', 'running', 'lessons', '\x8705a859ef95e63714c128efad1f243a352f73aefa1d0baeda418eed06d19fb0', NULL, false, '2026-12-25 16:58:21.367+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 22, 29, 'undo', 'before_restoring_14', '01a2ae23-967a-74b5-9218-38f449a98186', 'completed', 'verify', '\xe7836435ca50d7afe3425249dc32f56bf8eb4acc4c03cfb366c878249696a5da', NULL, false, '2026-12-25 16:58:28.7+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 3, 8, 'move', 'pre_start_to_sources', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'start', '\x50bdab592daadf89fe5bbd734232a1d546faa05a4f4668a3fa6cbb8553892a7f', NULL, false, '2026-12-25 16:58:34.178+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 4, 9, 'move', 'post_start_to_sources', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'sources', '\xcd30f45d0bbbd2f7163555d3de01c9313ff88017044ea5b6d46526edd7a2e8e9', NULL, false, '2026-12-25 16:58:34.24+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 5, 10, 'milestone', 'folder_organization', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'sources', '\x655ed8fd9df07d987accc6b3a4911b29671081176a5c29ff55ab42b9198a8329', NULL, false, '2026-12-25 16:58:34.303+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 6, 11, 'move', 'pre_sources_to_brief', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'sources', '\x64c58be1d5de6c0f27388fe1ab43c7c55e1bb175d02104215d5c6ff394a0ee47', NULL, false, '2026-12-25 16:58:34.363+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 7, 12, 'move', 'post_sources_to_brief', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'brief', '\x8786e991bbde5a608e97470f3e0c0c5d8b8a78db60da794c69f8aee117a0f480', NULL, false, '2026-12-25 16:58:34.406+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 8, 13, 'milestone', 'brief_completion', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'brief', '\x2b758d6e4029d153748720f16e49aa359c0fcb83ba8ca08b59d2f966fd2752eb', NULL, false, '2026-12-25 16:58:34.591+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 9, 14, 'move', 'pre_brief_to_curriculum', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'brief', '\xdd80b8b4fad7cab200b79122217bb49a4524b593c00c8842f1ac4320196aa59e', NULL, false, '2026-12-25 16:58:34.713+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 10, 15, 'move', 'post_brief_to_curriculum', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'curriculum', '\x84774dda11406585c6e2753aa5be40ce255e9709672f4390f3eb157848bd6502', NULL, false, '2026-12-25 16:58:34.748+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 11, 16, 'milestone', 'curriculum_approval', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'curriculum', '\xf850c8b5508d861710c622cf1207e2d5cd18ec24c7d3a53081fd3b2275d486d9', NULL, false, '2026-12-25 16:58:34.831+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 12, 17, 'move', 'pre_curriculum_to_lessons', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'curriculum', '\xd7e034a096bb9afba2f49fa3cd4ce81b42f0e57f7242ae124256f5c4d3601bc2', NULL, false, '2026-12-25 16:58:34.913+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 13, 18, 'move', 'post_curriculum_to_lessons', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'lessons', '\x5d42229c1113d1ad636656bdc0162959b54d6b597caeca156c6e9c5c8067d039', NULL, false, '2026-12-25 16:58:34.922+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 14, 22, 'document', 'Lesson 1.1', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'lessons', '\x6cd2c4975bc549d2cfe89d1429dc48b600fa3a029f08f9dfb342207f06677113', NULL, false, '2026-12-25 16:58:36.179+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 15, 22, 'milestone', 'lesson_generation', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'lessons', '\x1f16af4ec19171c1f9015cee11a8b0d5e5d8f0490d5710cd408fcdb99f8742fe', NULL, false, '2026-12-25 16:58:36.217+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 16, 24, 'move', 'pre_running_to_failed', '01a2ae23-d546-758a-ae35-147d63219d85', 'running', 'lessons', '\x38bfd966cd9182f7f7a9d3e65b050dc3a97fd67f1efaa7a03008e0e6c63a9b6b', NULL, false, '2026-12-25 16:58:36.45+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 17, 25, 'move', 'post_running_to_failed', '01a2ae23-d546-758a-ae35-147d63219d85', 'failed', 'lessons', '\x025ffb5e8c5a053d36c9833411b4fcc04fee7719ac2140e1ce69a7f9a7efb56d', NULL, false, '2026-12-25 16:58:36.502+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 5, 10, 'milestone', 'folder_organization', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'sources', '\x19c66f07ffadb72e2c5c291cfa569bb3acb76a5e0d16b9935ed3efcc7bcece27', NULL, false, '2026-12-25 16:58:41.861+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 6, 11, 'move', 'pre_sources_to_brief', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'sources', '\x8c14cd0f4495779a81b5bb3da464ba74b1dd6ac4a8bf701fb64e9d28db1924a9', NULL, false, '2026-12-25 16:58:41.959+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 7, 12, 'move', 'post_sources_to_brief', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'brief', '\x942581a299bd0726a158ed2192b4452ece473f1dc456435087e94c2f31582846', NULL, false, '2026-12-25 16:58:42.008+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 8, 13, 'milestone', 'brief_completion', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'brief', '\xd671fe15f2afef44ecc1a1dc8df96272db2d0dd55962b5c0e10a6a111381c781', NULL, false, '2026-12-25 16:58:42.264+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 9, 14, 'move', 'pre_brief_to_curriculum', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'brief', '\x685e11462924a24102f19c0b8c609fbbba0faae701d937c9185c0e2947bbebad', NULL, false, '2026-12-25 16:58:42.374+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 10, 15, 'move', 'post_brief_to_curriculum', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'curriculum', '\x0aa74c6aa10867f7963c497aaad464a7173b2d0277aaf187ee10fcc1409e091d', NULL, false, '2026-12-25 16:58:42.415+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 11, 16, 'milestone', 'curriculum_approval', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'curriculum', '\xa0e92da88d504cf7f60bf8e671268d879d43debbe9bfd4d10e05d5feafb1d6c4', NULL, false, '2026-12-25 16:58:42.538+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 12, 17, 'move', 'pre_curriculum_to_lessons', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'curriculum', '\xbcf633df8777f786b4af567d3d5fe98f2239c93271bceea61beff4ab52290dac', NULL, false, '2026-12-25 16:58:42.679+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 13, 18, 'move', 'post_curriculum_to_lessons', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'lessons', '\x28e64a37c50034a8bc8500489b9dc01d859b0bf81ef4f4b806889dee3ecd4551', NULL, false, '2026-12-25 16:58:42.727+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 14, 23, 'document', 'Lesson 1.1', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'lessons', '\xf8e360045f1d57b440b1e7a24b916fab0f02663c7771c5b3802489af924308d5', NULL, false, '2026-12-25 16:58:44.264+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 15, 23, 'milestone', 'lesson_generation', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'lessons', '\x71a67c3c40ebb05089ed0d105e84eb2690b51e88f18b0051ec609076b0794c05', NULL, false, '2026-12-25 16:58:44.298+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 16, 25, 'move', 'pre_running_to_failed', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'running', 'lessons', '\x68e6dc533bcacf3c27cb7f94c8be293c13b151b25bd58d70757fcc2876198dd8', NULL, false, '2026-12-25 16:58:44.688+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 17, 26, 'move', 'post_running_to_failed', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'failed', 'lessons', '\xd2785d394a2b23a452041897b5dbcfcd977b598577f3514a1acc9cc92f8f7c65', NULL, false, '2026-12-25 16:58:44.765+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 5, 10, 'milestone', 'folder_organization', '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 'running', 'sources', '\xb58910a191e1fc94dd0201e9bdb70720e8c4efb1c02ee707ba986c4e5de331c3', NULL, false, '2026-12-25 16:58:51.7+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 8, 13, 'milestone', 'brief_completion', '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 'running', 'brief', '\x27a6b6ca8ae5aebd4a48e571278ecd23d2b6407f1c5dfd8da5a3ffef30e8d259', NULL, false, '2026-12-25 16:58:52.112+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 11, 16, 'milestone', 'curriculum_approval', '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 'running', 'curriculum', '\xbdc30046c16d560edd5ec83e77b02b88b94738cac661987d8953364817113132', NULL, false, '2026-12-25 16:58:52.338+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 14, 23, 'document', 'Lesson 1.1', '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 'running', 'lessons', '\x1460b595833610028221ebf6c3a8215c719ef8992136167abf35d70cc1aace99', NULL, false, '2026-12-25 16:58:54.052+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 15, 23, 'milestone', 'lesson_generation', '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 'running', 'lessons', '\x40e2db9fbda08bc90c614332ab33882a7d87889a8bdaf8bf08526df4b3391b06', NULL, false, '2026-12-25 16:58:54.089+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 18, 26, 'move', 'pre_failed_to_cancelled', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'failed', 'lessons', '\xfb28583af3974bba5b42ad9047b326e18098c9c453bbfb3dcb0f01158e34b340', NULL, false, '2026-12-25 16:59:00.34+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 19, 27, 'move', 'post_failed_to_cancelled', '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 'cancelled', 'lessons', '\x072e3ee33267a6f8c61c712801c9450cc80c580c674ca46d86a3554f9f0e03bf', NULL, false, '2026-12-25 16:59:00.42+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 22, 31, 'move', 'pre_start_to_sources', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'start', '\xfd8fe983ba120f956408b4c5ac0bc79cf5e2e1265145ff2ace78eedf858ce81e', NULL, false, '2026-12-25 16:59:05.764+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 23, 32, 'move', 'post_start_to_sources', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'sources', '\x03d19fc44324d9da17c0d1bb2016db452ab943b032bb4e368640c17e3ea9c5ad', NULL, false, '2026-12-25 16:59:05.817+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 24, 33, 'milestone', 'folder_organization', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'sources', '\x940d36af72f83abd47f7af522b9d593ce6b7908a0f863a8a76311cf6960735ae', NULL, false, '2026-12-25 16:59:06.027+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 25, 34, 'move', 'pre_sources_to_brief', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'sources', '\xbd2da6191b1483174edf8cf9c55eef8fa8cde768c0a49dbabfce986b1d4939c2', NULL, false, '2026-12-25 16:59:06.164+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 26, 35, 'move', 'post_sources_to_brief', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'brief', '\xeb1e89a66699d31456f471a2061852b30b97e6b686d42475d1c150cfd15b8662', NULL, false, '2026-12-25 16:59:06.2+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 27, 36, 'milestone', 'brief_completion', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'brief', '\x0054fd583bf9c9fb7945e212cb06d90a5e6a64acd8ad51e7bbd5b63d50ec322c', NULL, false, '2026-12-25 16:59:06.276+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 28, 37, 'move', 'pre_brief_to_curriculum', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'brief', '\x2c170564249752dfe2a2fb97b827c00094a40864f21e631c0a3d68e770353ec1', NULL, false, '2026-12-25 16:59:06.364+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 29, 38, 'move', 'post_brief_to_curriculum', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'curriculum', '\x73353c91626ea27525134339bf8f587d526d347fb64a5e2c0b95aafad4e33f9f', NULL, false, '2026-12-25 16:59:06.388+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 30, 39, 'milestone', 'curriculum_approval', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'curriculum', '\x5f3943557b8a8d3e53a1eb2db26d8837fab2c6166704faa6f9265d493d5f41ab', NULL, false, '2026-12-25 16:59:06.447+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 31, 40, 'move', 'pre_curriculum_to_lessons', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'curriculum', '\xb1072e77e9f94d18fb6678a4e6ca96bcfd61c9666c1d7ffb116beb407a4b4182', NULL, false, '2026-12-25 16:59:06.536+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 32, 41, 'move', 'post_curriculum_to_lessons', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'lessons', '\x3a60fc43ce22fa9228ecf59693b2efbdd14f110c5d8c27910a7ba31a644cf0db', NULL, false, '2026-12-25 16:59:06.564+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 33, 45, 'document', 'Lesson 1.1', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'lessons', '\x261af446cd91c06da1d4f50d925763370299e900d44f12149cd8f8ac46b666ae', NULL, false, '2026-12-25 16:59:07.679+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 34, 45, 'milestone', 'lesson_generation', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'lessons', '\x5dafdc118e1101f204afdc267c6834afaadc54f36b7362f2e0486ac1110ab1c9', NULL, false, '2026-12-25 16:59:07.717+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 35, 47, 'move', 'pre_running_to_failed', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'running', 'lessons', '\xa2a4551c62bb4429711512660f05b61b9fc2272c5b4c4a907f32578701ba4b8c', NULL, false, '2026-12-25 16:59:08.172+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 36, 48, 'move', 'post_running_to_failed', '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 'failed', 'lessons', '\xea3b3679af1c8188a2060adbed7c1af9a8ad8610ba1d27687277723098947acc', NULL, false, '2026-12-25 16:59:08.251+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 3, 8, 'move', 'pre_start_to_sources', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'start', '\x505ac6b013908c5c983d425cd664c02a79ec2fe49fe827df5f00f71893a6b203', NULL, false, '2026-12-25 16:59:13.195+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 4, 9, 'move', 'post_start_to_sources', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'sources', '\x5101659d7e54134172b85bbe1b368782738bcac81d78dadd68df943ca325177e', NULL, false, '2026-12-25 16:59:13.276+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 5, 10, 'milestone', 'folder_organization', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'sources', '\xd6fadc3ed3cc60d6fd3d38f672c23c317854e8dd98cc56892a55c2c401595bf9', NULL, false, '2026-12-25 16:59:13.336+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 6, 11, 'move', 'pre_sources_to_brief', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'sources', '\x29a7fcd3196a16955e06458dc6b761b70ce8614226c351405152f2aa1edac8bc', NULL, false, '2026-12-25 16:59:13.38+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 7, 12, 'move', 'post_sources_to_brief', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'brief', '\x53fa1f9b77c05492fe291345a2590aa1b6e6c94241e80095ba8f666837c46b02', NULL, false, '2026-12-25 16:59:13.406+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 8, 13, 'milestone', 'brief_completion', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'brief', '\x9b884b32ba8dc3712e608bfc6b462cc4a1cf8d000fb4c3eecf3e8c50fad1c9cf', NULL, false, '2026-12-25 16:59:13.476+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 9, 14, 'move', 'pre_brief_to_curriculum', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'brief', '\xf2561852c0b5ca6289c18896e3eafc3a7b2ef052e4cae2cfb521fcdc4800cce3', NULL, false, '2026-12-25 16:59:13.546+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 10, 15, 'move', 'post_brief_to_curriculum', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'curriculum', '\xe42c23a0fe1f155a35c79b27292e6c56fa7ce942cea330b2fee5d59b98bf6952', NULL, false, '2026-12-25 16:59:13.612+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 11, 16, 'milestone', 'curriculum_approval', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'curriculum', '\xb3e889f104026db0c36736177ce57ac62347046b82c6294b90b89dc3f8b61cae', NULL, false, '2026-12-25 16:59:13.736+00');
INSERT INTO public.checkpoint VALUES
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 12, 17, 'move', 'pre_curriculum_to_lessons', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'curriculum', '\x97780c4efe821fbadb49057ce1d2793fa38c77e68fd2c03a0b1b73f0fd041b20', NULL, false, '2026-12-25 16:59:13.793+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 13, 18, 'move', 'post_curriculum_to_lessons', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'lessons', '\xa0eba03e2807e6e54096fc5b3ec1e46046ca173c09f085b3d2792fb53df96f32', NULL, false, '2026-12-25 16:59:13.831+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 14, 23, 'document', 'Lesson 1.1', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'lessons', '\x79ccd1242189ecae6992ee2eb5c1cc8c8d85cf1bd00a7969c5b8fa4e9860c7ea', NULL, false, '2026-12-25 16:59:14.898+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 15, 23, 'milestone', 'lesson_generation', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'lessons', '\x400079cefa94290e7027d67b8680d91f7b65587966b7e70b05dd1e3fabd9152a', NULL, false, '2026-12-25 16:59:14.928+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 16, 26, 'move', 'pre_running_to_paused', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'running', 'lessons', '\x1ee61150f83f442d6ccd90931322a2abd449f1b53bf549ebb2e59eede676d9a0', NULL, false, '2026-12-25 16:59:17.031+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 17, 27, 'move', 'post_running_to_paused', '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 'paused', 'lessons', '\x55e054106643ae97c4dd5ab2c6305e98f96f092640df6e4ebff2761b5ab19802', NULL, false, '2026-12-25 16:59:17.1+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 1, 6, 'move', 'pre_queued_to_running', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'queued', 'start', '\x0de706c490e30e46b1348bdf468c8fce2fff50f085425c88491b1d9ddae066dc', NULL, false, '2026-12-25 16:59:21.024+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 2, 7, 'move', 'post_queued_to_running', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'start', '\x9464691c853ec5755c79f85c2861e220e7ae1928f1c16a312a34e4efbd72075b', NULL, false, '2026-12-25 16:59:21.059+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 3, 8, 'move', 'pre_start_to_sources', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'start', '\x393ce2d07e3e35a2249bbafe0eed94d61fb9cae39257250f76fa30f47cd18f59', NULL, false, '2026-12-25 16:59:21.826+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 4, 9, 'move', 'post_start_to_sources', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'sources', '\x71a816f2f0e822d2081dab252e73bb6174f19ef89d91c322493be00e6fb35a09', NULL, false, '2026-12-25 16:59:21.873+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 5, 10, 'milestone', 'folder_organization', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'sources', '\x4113331ed31db454303c75e180b72c9275f3c86d6918a36def3f0d8950bbea05', NULL, false, '2026-12-25 16:59:21.928+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 6, 11, 'move', 'pre_sources_to_brief', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'sources', '\x2818e1cf2a344d9aa200e19a426f4c04be919db134d0ffd869e53ac5bedaba70', NULL, false, '2026-12-25 16:59:21.986+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 7, 12, 'move', 'post_sources_to_brief', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'brief', '\xc98987f09ea5391761cbc15fe3abbbc98965c78aea1f7b6ec80ca76b7170544a', NULL, false, '2026-12-25 16:59:22.014+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 8, 13, 'milestone', 'brief_completion', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'brief', '\x1530e4d70e6a6ee5188e3044d322d49542ca72dfca146cc8bf856c44cf1b855f', NULL, false, '2026-12-25 16:59:22.139+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 9, 14, 'move', 'pre_brief_to_curriculum', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'brief', '\xe38ee418edf5e1f2bfdfbd48f285678654c53f8345333c2f861666bbce4a7402', NULL, false, '2026-12-25 16:59:22.234+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 10, 15, 'move', 'post_brief_to_curriculum', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'curriculum', '\x02d15740cd732563cf0c35ebe38b271f9c1c0cbae2add58df5a062bd7cf2f3c9', NULL, false, '2026-12-25 16:59:22.256+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 11, 16, 'milestone', 'curriculum_approval', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'curriculum', '\x8dc373be266834ec268e92e232389e8033d96ffed2dfb617c504e3c059a1b9fd', NULL, false, '2026-12-25 16:59:22.317+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 12, 17, 'move', 'pre_curriculum_to_lessons', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'curriculum', '\x2850e32d1d1110910ec8768378586aef6c113fc49d2afb09954cfb1b8aa1c574', NULL, false, '2026-12-25 16:59:22.369+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 13, 18, 'move', 'post_curriculum_to_lessons', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'lessons', '\xfec1d1708394cdcf85d3f13c1b8f95c038f1c6cd3d8da7ea38177f4b1391b386', NULL, false, '2026-12-25 16:59:22.382+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 14, 23, 'document', 'Lesson 1.1', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'lessons', '\x307760e38977a2e523adeb1ed3b49e1516008675104cea54eaa7bebfa397a8a3', NULL, false, '2026-12-25 16:59:23.142+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 15, 23, 'milestone', 'lesson_generation', '01a2ae24-8e0d-75e8-945b-be53445ca08c', 'running', 'lessons', '\x67b319264d4d9cd52e1ac27d03d1eccb45acce7a3768b618268bac2687517712', NULL, false, '2026-12-25 16:59:23.175+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 1, 6, 'move', 'pre_queued_to_running', '01a2ae24-a5e9-7629-873a-4997b938f934', 'queued', 'start', '\x030194cc4b2da5dcee09dc6a493ea28db6c40bfe453318cda9c55cdd78613283', NULL, false, '2026-12-25 16:59:32.512+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 2, 7, 'move', 'post_queued_to_running', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'start', '\xb6296e48ac33b75093978e8672cfb21f9bc2c32efc93e2b6ab227823b365a9e4', NULL, false, '2026-12-25 16:59:32.645+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 3, 8, 'move', 'pre_start_to_sources', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'start', '\x00646e6a3716b41fb2d67dc723413c513b9c04f6af4bedd73697ebd0fd9da5d7', NULL, false, '2026-12-25 16:59:33.582+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 4, 9, 'move', 'post_start_to_sources', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'sources', '\xd802a94b6114b59b7b36fe62841f0c3272854a1abca90e8cac43427dde1e903f', NULL, false, '2026-12-25 16:59:33.728+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 5, 10, 'milestone', 'folder_organization', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'sources', '\x9c33e4fa1c99cca051e7cde0fc71766fa37d44151e0e3924de25908aa6e4d39b', NULL, false, '2026-12-25 16:59:34.049+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 6, 11, 'move', 'pre_sources_to_brief', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'sources', '\x0c916387e111a8c1eccf610336832ee906ce47613ff974e0058e0d57202e986b', NULL, false, '2026-12-25 16:59:34.25+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 7, 12, 'move', 'post_sources_to_brief', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'brief', '\x1e784b2831e3afe5ad035a1f27a0bed2dda694cb0b2e14e7e9d252718dcb9c81', NULL, false, '2026-12-25 16:59:34.319+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 8, 13, 'milestone', 'brief_completion', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'brief', '\xd1876ce1774993cebfcab6c1971b72b1206662e703ba1439dadd3d43ec9e1838', NULL, false, '2026-12-25 16:59:34.547+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 9, 14, 'move', 'pre_brief_to_curriculum', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'brief', '\x0ccab83f04269c5ddb39e3bd1e36f6198b8236b0f22ba7394faa95e618eeb526', NULL, false, '2026-12-25 16:59:34.676+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 10, 15, 'move', 'post_brief_to_curriculum', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'curriculum', '\x8415de854d447fb0ab3b1f193105f953a537a6632525d90fdab3c6326a805d02', NULL, false, '2026-12-25 16:59:34.71+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 11, 16, 'milestone', 'curriculum_approval', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'curriculum', '\x4d904f8338bfdfbfcaa1aa51df97f20df12a533320fc4e7cc414c26dc536fbdc', NULL, false, '2026-12-25 16:59:34.81+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 12, 17, 'move', 'pre_curriculum_to_lessons', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'curriculum', '\x450185dd6b2ac2360d48025c9ea7e37bb61f34a96995fd20855c32d974959624', NULL, false, '2026-12-25 16:59:34.985+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 13, 18, 'move', 'post_curriculum_to_lessons', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'lessons', '\x6dc46e9308f1931cfe2748b61b3fb73bc0354f0a9ab62bfb31211059ec58ea8b', NULL, false, '2026-12-25 16:59:35.046+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 14, 23, 'document', 'Lesson 1.1', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'lessons', '\x0c9f7f60eaee6055a92443ef2fdc0671a5d4faf2cc26abf0bb55d9a1d2678b61', NULL, false, '2026-12-25 16:59:36.674+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 15, 23, 'milestone', 'lesson_generation', '01a2ae24-a5e9-7629-873a-4997b938f934', 'running', 'lessons', '\x7209f0f7cfb6dd83f48bcb78e52b99d33c5b46adf1672bd35079be5338201301', NULL, false, '2026-12-25 16:59:36.796+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 1, 6, 'move', 'pre_queued_to_running', '01a2ae24-f282-70be-9644-275225d2eedc', 'queued', 'start', '\xd03960150843e7821c8f1645f013368c0a6a60fda11cff1ce45418873caae55f', NULL, false, '2026-12-25 16:59:46.74+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 2, 7, 'move', 'post_queued_to_running', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'start', '\x4298dda3c351e9b37bdbee014d6918a1d38596df3e0def500e85dea7555e0b93', NULL, false, '2026-12-25 16:59:46.768+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 3, 8, 'move', 'pre_start_to_sources', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'start', '\x91398a8fbb141e9d3a805a3ab709fb6f2728ce697947a5b6dca3f7ffbd87086f', NULL, false, '2026-12-25 16:59:47.449+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 4, 9, 'move', 'post_start_to_sources', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'sources', '\x607a2bbcfc179a75c22e952e6347ad46aa407b0ef2b494ad81dbd8bfa77c3d0a', NULL, false, '2026-12-25 16:59:47.524+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 5, 10, 'milestone', 'folder_organization', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'sources', '\x45ffd52ce30f34121ec3276291a6b11a6afa55934a314b1672fd25f4736c7353', NULL, false, '2026-12-25 16:59:47.63+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 6, 11, 'move', 'pre_sources_to_brief', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'sources', '\xb5f669cfc99a5a6e689896b947441df995bbfac2cdc03828184eca4ea2068700', NULL, false, '2026-12-25 16:59:47.768+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 7, 12, 'move', 'post_sources_to_brief', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'brief', '\x4411426f83631707e9a9cb9b6aa530a876c74afe05382902eb5b2d2728ec7b1e', NULL, false, '2026-12-25 16:59:47.832+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 8, 13, 'milestone', 'brief_completion', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'brief', '\x2aea4559aba26ae3f3185e01e317e0dfeef3990a8f92590105ff201815a87889', NULL, false, '2026-12-25 16:59:48.084+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 9, 14, 'move', 'pre_brief_to_curriculum', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'brief', '\xcd2ea6564665bfdd48ca7b90ac905411dd526d0a9b51754df2cdd3a434e232a9', NULL, false, '2026-12-25 16:59:48.319+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 10, 15, 'move', 'post_brief_to_curriculum', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'curriculum', '\xf4c89d9fc04e87dadcd078b176d650000fa75cfca45a31122482e9ed4eb73665', NULL, false, '2026-12-25 16:59:48.353+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 11, 16, 'milestone', 'curriculum_approval', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'curriculum', '\xc8da8a788d5b6022159dedbcd6557e1b88cf6951776d23e8690f6618e9b9fe20', NULL, false, '2026-12-25 16:59:48.44+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 12, 17, 'move', 'pre_curriculum_to_lessons', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'curriculum', '\x61b595ff66dc93df88de05502332c6072c3526d156687105e666582aefc7cfe4', NULL, false, '2026-12-25 16:59:48.556+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 13, 18, 'move', 'post_curriculum_to_lessons', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'lessons', '\x10beebf9d00459af3512711fe52a9e7707f5d8d2884d419c5ea24011dacf6a4a', NULL, false, '2026-12-25 16:59:48.607+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 14, 35, 'turn', 'editor to 4 agents (Lesson 1.1)', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'lessons', '\xf3026a7126179c51c5d5dab47354adf19304d8c9f536e7ebab3b0ac8e81ff518', NULL, false, '2026-12-25 16:59:51.152+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 15, 48, 'turn', 'editor/student 1 to 3 agents (Lesson 1.1)', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'lessons', '\x58f460d319472f6b0913280cfb3f7b2b0b66ab61b25540f6678e0df0eec0047c', NULL, false, '2026-12-25 16:59:51.719+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 16, 58, 'turn', 'editor/student 2 to 3 agents (Lesson 1.1)', '01a2ae24-f282-70be-9644-275225d2eedc', 'running', 'lessons', '\x73f4a10c15e133b9e70516dafbb1ec4917b912a07c6a38294c6a1bf5ad4206e9', NULL, false, '2026-12-25 16:59:52.163+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 1, 2, 'move', 'pre_queued_to_running', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'queued', 'start', '\x450f95dd1179cdf717fc703e96573716f8ab94cb11304438a0254e8854d63366', NULL, false, '2026-12-25 16:59:59.796+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 2, 3, 'move', 'post_queued_to_running', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'start', '\xa7640c05155a082979fa1db571ebc82a510910ad9ab1e57ed1df276d18ef040f', NULL, false, '2026-12-25 16:59:59.961+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 3, 4, 'move', 'pre_start_to_talk', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'start', '\xaf71867761cf57469b9b434116704cd90441c3a43f0b1c76963c21f2fb3a8772', NULL, false, '2026-12-25 17:00:01.188+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 4, 5, 'move', 'post_start_to_talk', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'talk', '\xf57bd691d7006595e4d95a586223693a94d5319e40603a5d49dc5da2e17be078', NULL, false, '2026-12-25 17:00:01.257+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 5, 8, 'turn', 'workflow to 1 agents', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'talk', '\xe115147808c8900820b4d4bbeac3d12f5d77f4f2b1862038e57ee189209d6f23', NULL, false, '2026-12-25 17:00:01.527+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 6, 17, 'turn', 'guest to workflow', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'talk', '\x1c41ade2174370baedba299e904052ae96770645bf614c688d0e510a47ab38bb', NULL, false, '2026-12-25 17:00:03.642+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 7, 19, 'turn', 'workflow to 1 agents', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'talk', '\x28f626c553a561f0a346aa9ee927ec33d0bb1e0224053bcf1eb69774efd86539', NULL, false, '2026-12-25 17:00:03.814+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 8, 28, 'turn', 'guest to workflow', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'talk', '\x9f4262db01806f54483f1fb47efde4120cb8e74b83a2b62ac7116ad55fc12df6', NULL, false, '2026-12-25 17:00:04.676+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 9, 30, 'turn', 'workflow to 1 agents', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'talk', '\x5417018ed85379706a855a74a844281a18dfde303fcdc071a8fd80164a7ee46e', NULL, false, '2026-12-25 17:00:04.796+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 10, 38, 'turn', 'guest to workflow', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'talk', '\x0ec8bce644060eb036b848bce6bdda80fa2c2307cb2cd1b4dca65b03bc79b19c', NULL, false, '2026-12-25 17:00:05.29+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 11, 40, 'turn', 'workflow to 1 agents', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'talk', '\xe02228ab5c13715cfc3b15c580da650967ff0d84ce22fcdeb1a676841eeeeab4', NULL, false, '2026-12-25 17:00:05.421+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 12, 48, 'turn', 'guest to workflow', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'talk', '\x2f5e075eea4a4e8677da0c886febb3b348d0d09dd9c34e7e4bbc704e111733a3', NULL, false, '2026-12-25 17:00:05.903+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 13, 52, 'move', 'pre_talk_to_publish', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'talk', '\x1191a2461deada2c2cfe31dd159fe9d81af9171559ad972b86ebabc645357345', NULL, false, '2026-12-25 17:00:06.064+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 14, 53, 'move', 'post_talk_to_publish', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'publish', '\x4d2b21f39da6544267e1a58270e483e22187539c1c8e4e4fe7eeffceb6d8df7e', NULL, false, '2026-12-25 17:00:06.116+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 15, 55, 'move', 'pre_running_to_waiting', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'running', 'publish', '\x96f9267f1caf4586c026e8722f6a864514c21d2125842c9637b331d74a374bf9', NULL, false, '2026-12-25 17:00:06.458+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 16, 56, 'move', 'post_running_to_waiting', '01a2ae25-24a6-750c-99ff-2e0420cc877f', 'waiting', 'publish', '\x496d4891a0856f1e2dd5298e48078acbae9ea2bf93f0bbcb6d7a554eb5f54fc6', NULL, false, '2026-12-25 17:00:06.605+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 1, 2, 'move', 'pre_queued_to_running', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 'queued', 'start', '\xfdbc46fdcd89b80ae6706b2c0af08f0067e66e2770f1911949fc4a0fd4bd47b6', NULL, false, '2026-12-25 17:00:13.299+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 2, 3, 'move', 'post_queued_to_running', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 'running', 'start', '\x5e4601e9b1431f882d4499bbdb16367d5bedcd2bfacc462c1513347b2aee71d3', NULL, false, '2026-12-25 17:00:13.413+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 3, 4, 'move', 'pre_start_to_talk', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 'running', 'start', '\x9eda09ece6bee22d3a798ca74bdf0cd110435642287b26c21b0adf1680d88a05', NULL, false, '2026-12-25 17:00:14.406+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 4, 5, 'move', 'post_start_to_talk', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 'running', 'talk', '\xc5e1f5abbfa6f1b2cba86474b8406a3319a444fc38a1433ab04b8338df767779', NULL, false, '2026-12-25 17:00:14.477+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 5, 8, 'turn', 'workflow to 1 agents', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 'running', 'talk', '\x4270ed826be04a8772ec4774be91f46d6e39e1e78777d69de14afcbdbf673582', NULL, false, '2026-12-25 17:00:14.618+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 6, 17, 'turn', 'guest to workflow', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 'running', 'talk', '\x28e7e62163c0638ec9f077afb63382add3dd3e0a3de6ff14a87d6855bcebe47e', NULL, false, '2026-12-25 17:00:15.924+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 7, 20, 'turn', 'workflow to 1 agents', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 'running', 'talk', '\x5c99f7ed8e786aa7babb2f4240559ebd28937af35043fea6191d731fd8484761', NULL, false, '2026-12-25 17:00:16.162+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 8, 27, 'turn', 'guest to workflow', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 'running', 'talk', '\x8a6a9166abf7b4c373924b8b052740ea385c0295a2f91e04b5ecd106140d03e2', NULL, false, '2026-12-25 17:00:17.044+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 9, 30, 'turn', 'workflow to 1 agents', '01a2ae25-596a-765a-9985-48b9c9ce37f1', 'running', 'talk', '\xbd0bc4dd851185c7e101eec90d2428b6e038112955f6064a5639d0b3a2ff1b2c', NULL, false, '2026-12-25 17:00:17.21+00');


INSERT INTO public.document VALUES
	('00b0038a-1088-8d92-8e7f-63f8b77e707c', '01a2ae23-06b4-75f9-ad99-facd3033d7c1', 2),
	('da996522-4326-8d42-8c56-c9a21d9345b2', '01a2ae23-06b4-75f9-ad99-facd3033d7c1', 1),
	('101655cd-b57b-8acc-8ec1-dc46e15ea4ea', '01a2ae23-220e-7038-98df-25d0d42ee19f', 2),
	('9d6a9257-4cca-8f41-86b6-95d46b9b2877', '01a2ae23-220e-7038-98df-25d0d42ee19f', 1),
	('513ec006-0758-872d-80b1-e1430272e984', '01a2ae23-220e-7038-98df-25d0d42ee19f', 25),
	('9648b345-91f4-80fd-8701-a4059ad6e6fe', '01a2ae23-220e-7038-98df-25d0d42ee19f', 27),
	('8cef6bbb-28d3-8de8-8870-043d120c92a0', '01a2ae23-220e-7038-98df-25d0d42ee19f', 36),
	('6db646c9-98b8-88c4-8a8d-2457c14d1a83', '01a2ae23-220e-7038-98df-25d0d42ee19f', 38),
	('9d5922f7-8899-89a1-8964-cd9bdbba648d', '01a2ae23-220e-7038-98df-25d0d42ee19f', 40),
	('fa23baea-a2af-8585-85fa-dc0a593de562', '01a2ae23-5f2d-77b9-b436-46084c580bc1', 2),
	('2be61524-a0eb-83a3-8c4f-2208b887a452', '01a2ae23-5f2d-77b9-b436-46084c580bc1', 1),
	('2bc7a187-3393-8288-8f6d-e3981c0610d9', '01a2ae23-788e-72a8-838f-c7e69c6c2299', 1),
	('01707cf8-dcb9-80d2-8e21-788546f9c843', '01a2ae23-788e-72a8-838f-c7e69c6c2299', 17),
	('2cc3570f-610c-8317-806b-977952fa926a', '01a2ae23-9334-762c-89d4-0836082425fd', 2),
	('c2f00d70-4458-80e9-8fed-bb94d6882236', '01a2ae23-9334-762c-89d4-0836082425fd', 1),
	('f89e9241-57c5-8a0d-89aa-88d59bfd2c64', '01a2ae23-9334-762c-89d4-0836082425fd', 22),
	('b5494d63-bba0-882e-89e6-ac335ac3c59c', '01a2ae23-9334-762c-89d4-0836082425fd', 30),
	('5784c466-c721-8858-80fa-5c3e542b0c14', '01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 2),
	('be8ca8d9-7f86-8cc1-8b43-7c849d5ebcbf', '01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 1),
	('d127fe42-b257-8a7f-8737-8c3c59d2b09f', '01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 22),
	('c6582d5c-52c0-8404-8144-27abcf0292ce', '01a2ae23-eed6-77be-9a97-7413fbc0b11f', 2),
	('3bd7d405-489b-8b48-819d-7038125f4c6d', '01a2ae23-eed6-77be-9a97-7413fbc0b11f', 1),
	('3399f4e6-b02f-8a70-8afa-526e6a3bd708', '01a2ae23-eed6-77be-9a97-7413fbc0b11f', 23),
	('2f1614a4-e940-8b95-8cbd-c5eae85b3cc3', '01a2ae24-121e-72cd-85fb-5d3cc076e598', 2),
	('136253a6-b037-883d-85bc-1557b298b08f', '01a2ae24-121e-72cd-85fb-5d3cc076e598', 1),
	('f74065c7-9491-80e4-8bb5-5b7bfe5ea52f', '01a2ae24-121e-72cd-85fb-5d3cc076e598', 45),
	('45870cdf-b162-8444-82e0-d97a61bf3042', '01a2ae24-68cf-77d9-950d-3773c8039a6a', 1),
	('01c2766b-1d98-818b-81d7-b1f8a6289588', '01a2ae24-68cf-77d9-950d-3773c8039a6a', 2),
	('51396794-8032-8036-8c7d-ed17bc623ae2', '01a2ae24-68cf-77d9-950d-3773c8039a6a', 23),
	('18aed916-60ec-89a6-8c72-0b93c42f2010', '01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 1),
	('9e405126-dc81-8272-8ff1-f2bcc6727346', '01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 2),
	('3d209290-3ad0-8cd2-8efb-5940711fd3d7', '01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 23),
	('0c234512-169e-89b2-8164-1216cf85ea29', '01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 1),
	('a2c20e7a-df50-8a51-8789-9b597c38e3d6', '01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 2),
	('b49c355b-1b8a-89ad-8dce-874c1383fc97', '01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 23),
	('1c0fea25-2e58-8ba9-8b82-e82b3b58b5fd', '01a2ae24-ddd1-75e5-9d91-142507fbf88d', 2),
	('416fc3a2-b78c-8801-8d7a-1b08cb8e9839', '01a2ae24-ddd1-75e5-9d91-142507fbf88d', 1),
	('4bae7b6e-9e72-8c0d-8003-7cce01993844', '01a2ae24-ef08-769a-9a14-1b96d6c877df', 1),
	('1833a85c-34f0-87a0-87f9-9ff942696bb4', '01a2ae24-ef08-769a-9a14-1b96d6c877df', 2);


INSERT INTO public.draft_piece VALUES
	('f60c88e6-7225-4404-8152-5fc81e17a696', 1, 25, '\x232070617573656420320a0a54686520717569636b207475746f7220726563616c6c732065616368206d697374616b652061667465722073747564792e205468652070617469656e74207475746f72207175657374696f6e73206576657279206f75746c696e65206265666f7265206c756e63682e205468652073746561647920636f6c6c656167756520736b657463686573207468617420726573756c7420776974686f7574206c756e63682e0a0a232320476f616c0a0a54686520637572696f7573206d656e746f7220736f7274732074686973206d697374616b6520776974686f75742073747564792e2054686520637572696f75732072656164657220636f6d706172657320746869732072756c6520616c6f6e677369646520776f726b2e0a0a232320576865726520796f75206172650a0a54686520717569636b2072656164657220736b657463686573206f6e65206578616d706c652062657369646520627265616b666173742e20546865206e6577207465616368657220736f7274732074686174207175657374696f6e2077697468696e20776f726b2e0a0a23232053746570730a0a23232320312e204c6f6f6b0a0a5468652070617469656e7420777269746572207265777269746573206561636820736f75726365206265736964652072656865617273616c2e205468652074686f7567687466756c207475746f7220746573747320616e6f74686572207175657374696f6e2077697468696e2070726163746963652e2054686520637572696f7573207465616368657220636865636b73206f6e65206d697374616b65206265', '\xa0b48ce90af18b5e4e29d00e4660fc9bf81cb75b8f88ddf23f806bc43d46285f'),
	('96bc017f-91c3-4057-ba97-24f0aefcd7d3', 1, 25, '\x2320696e74657272757074656420320a0a546865206e6577207475746f7220636865636b73206f6e65206469616772616d20616761696e7374206c756e63682e20546865206b65656e2067726f757020736b657463686573206576657279206f75746c696e65206265736964652064697363757373696f6e2e2054686520717569636b206c6561726e657220736f7274732074686174207061747465726e20616674657220627265616b666173742e0a0a232320476f616c0a0a54686520717569636b207465616368657220736b657463686573207468617420736f757263652077697468696e2070726163746963652e205468652070726163746963616c2074656163686572206d61707320616e6f74686572206578616d706c652061667465722073747564792e0a0a232320576865726520796f75206172650a0a5468652070617469656e742073747564656e7420726563616c6c7320616e6f74686572206d697374616b65206265666f726520627265616b666173742e20546865206361726566756c20636f6c6c656167756520636f6d7061726573206f6e65206d6574686f642077697468696e2064697363757373696f6e2e0a0a23232053746570730a0a23232320312e204c6f6f6b0a0a546865206b65656e2077726974657220736f72747320616e6f74686572206469616772616d206265736964652064697363757373696f6e2e20546865206e657720777269746572206578706c61696e732074686973207175657374696f6e2061667465722070726163746963652e20546865207175696574207475746f7220636f6d706172657320', '\x2039d9a83564b949d33b011e1e525138ec0c2970fecd7b08f4ba20ac99b4322a'),
	('33757e1d-940a-41b3-a62f-377231653c11', 1, 25, '\x232072756e6e696e6720320a0a546865206361726566756c206d656e746f7220636865636b73206f6e6520726573756c742077697468696e206c756e63682e2054686520717569636b20626567696e6e657220726563616c6c732065616368206f75746c696e652062657369646520636c6173732e2054686520626f6c642072656164657220636865636b7320657665727920726573756c74206465737069746520627265616b666173742e0a0a232320476f616c0a0a54686520656167657220706172746e657220736b65746368657320657665727920726573756c74206465737069746520627265616b666173742e2054686520637572696f7573206c6561726e6572206d61707320616e6f7468657220726573756c7420616c6f6e6773696465206c756e63682e0a0a232320576865726520796f75206172650a0a546865206561676572206d656e746f7220636865636b73206f6e6520726573756c742061667465722064697363757373696f6e2e20546865206b65656e2067726f757020736f727473206f6e65206d697374616b6520616c6f6e67736964652073747564792e0a0a23232053746570730a0a23232320312e204c6f6f6b0a0a54686520626f6c642077726974657220636f6d706172657320616e6f74686572206f75746c696e65206265736964652064697363757373696f6e2e20546865206b65656e20706172746e6572206578706c61696e732074686174206578616d706c6520616761696e73742072656865617273616c2e205468652070726163746963616c20636f6c6c656167756520726563616c6c73206f6e652065', '\x858802c69754e6150c9009b4be05468c9c0d0c6ffde178fe959d086193e8dbbc'),
	('e239485c-4dd9-43e9-9c4b-5c4bbcb70caf', 1, 36, '\x23205175657374696f6e2033206f6e206d69642d666c696768740a0a2323205061727420310a0a5468652070617469656e74207475746f7220736b657463686573206f6e652073756d6d617279206166746572206561636820726573756c742e2054686520717569636b2073747564656e74207265777269746573206f6e6520736f7572636520616c6f6e67736964652065616368206469616772616d2e205468652070726163746963616c2073747564656e74206d65617375726573206f6e65207061747465726e20616761696e73742065616368206469616772616d2e0a0a2323205061727420320a0a54686520626f6c642074656163686572207265777269746573206f6e6520736f7572636520616761696e7374206561636820726573756c742e2054686520656167657220636f6c6c6561677565206578706c61696e73206f6e65206d697374616b6520616761696e7374206561636820657374696d6174652e20546865206e657720706172746e6572207265777269746573206f6e6520726573756c74206265666f7265206561636820657374696d6174652e0a0a2d2054686520717569636b20726561646572206578706c61696e73206f6e65206d6574686f64206265666f7265206561636820737465702e0a2d205468652065616765722072656164657220636f6d7061726573206f6e65207175657374696f6e20626573696465206561636820737465702e0a0a2323205061727420330a0a546865206e657720706172746e6572206d65617375726573206f6e6520736f7572636520616761696e73742065616368206578616d706c', '\xd1fe5a1bc997aee5985d56a034f4079a08f85309a5954d9498712fd428436676');


INSERT INTO public.event VALUES
	('01a2ae23-06b4-75f9-ad99-facd3033d7c1', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:57:41.72+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:57:48.892+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 6, '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:57:50.04+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 7, '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:57:50.124+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 9, '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 'a terminal on studio (process 20544)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:57:51.708+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 12, '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 'a terminal on studio (process 20544)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:57:52.375+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 15, '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 'a terminal on studio (process 20544)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:57:52.772+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 18, '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 'a terminal on studio (process 20544)', '{"type":"phase","from":"curriculum","to":"lessons"}', '2026-12-25 16:57:53.261+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 29, '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 'a terminal on studio (process 20544)', '{"type":"phase","from":"lessons","to":"assessments"}', '2026-12-25 16:57:56.655+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 42, '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 'a terminal on studio (process 20544)', '{"type":"phase","from":"assessments","to":"verify"}', '2026-12-25 16:57:58.15+00'),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 43, '01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 2, 'a terminal on studio (process 20544)', '{"type":"status","from":"running","to":"completed"}', '2026-12-25 16:57:58.365+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:58:03.804+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 6, '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:58:04.495+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 7, '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:58:04.556+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 9, '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 'a terminal on studio (process 20708)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:58:05.439+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 12, '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 'a terminal on studio (process 20708)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:58:05.795+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 15, '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 'a terminal on studio (process 20708)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:58:06.216+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 18, '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 'a terminal on studio (process 20708)', '{"type":"phase","from":"curriculum","to":"lessons"}', '2026-12-25 16:58:06.515+00'),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 19, '01a2ae23-6340-7326-94a7-36e2c1b19ce2', 2, 'a terminal on studio (process 20708)', '{"type":"status","from":"running","to":"waiting","reason":"The budget of $0.0001 has $0.0001 left, and the next call could cost up to $0.14."}', '2026-12-25 16:58:06.787+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 2, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 1 file"}', '2026-12-25 16:58:10.193+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 4, '01a2ae23-7b83-7392-acf6-85515d960c07', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:58:10.716+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 5, '01a2ae23-7b83-7392-acf6-85515d960c07', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:58:10.775+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 7, '01a2ae23-7b83-7392-acf6-85515d960c07', 1, 'a terminal on studio (process 20781)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:58:11.512+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 10, '01a2ae23-7b83-7392-acf6-85515d960c07', 1, 'a terminal on studio (process 20781)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:58:11.777+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 13, '01a2ae23-7b83-7392-acf6-85515d960c07', 1, 'a terminal on studio (process 20781)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:58:12.24+00'),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 18, '01a2ae23-7b83-7392-acf6-85515d960c07', 2, 'a terminal on studio (process 20781)', '{"type":"status","from":"running","to":"waiting","reason":"The curriculum is ready, and waiting for approval."}', '2026-12-25 16:58:12.82+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:58:17.004+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 6, '01a2ae23-967a-74b5-9218-38f449a98186', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:58:17.608+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 7, '01a2ae23-967a-74b5-9218-38f449a98186', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:58:17.669+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 9, '01a2ae23-967a-74b5-9218-38f449a98186', 1, 'a terminal on studio (process 20819)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:58:18.408+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 12, '01a2ae23-967a-74b5-9218-38f449a98186', 1, 'a terminal on studio (process 20819)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:58:18.666+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 15, '01a2ae23-967a-74b5-9218-38f449a98186', 1, 'a terminal on studio (process 20819)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:58:19.113+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 18, '01a2ae23-967a-74b5-9218-38f449a98186', 1, 'a terminal on studio (process 20819)', '{"type":"phase","from":"curriculum","to":"lessons"}', '2026-12-25 16:58:19.356+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 28, '01a2ae23-967a-74b5-9218-38f449a98186', 1, 'a terminal on studio (process 20819)', '{"type":"phase","from":"lessons","to":"verify"}', '2026-12-25 16:58:21.476+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 29, '01a2ae23-967a-74b5-9218-38f449a98186', 2, 'a terminal on studio (process 20819)', '{"type":"status","from":"running","to":"completed"}', '2026-12-25 16:58:21.663+00'),
	('01a2ae23-9334-762c-89d4-0836082425fd', 32, '01a2ae23-c2c4-763b-95a1-a9165c493b16', 3, 'a terminal on studio', '{"type":"note","text":"Went back to checkpoint 14"}', '2026-12-25 16:58:28.948+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:58:33.214+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 6, '01a2ae23-d546-758a-ae35-147d63219d85', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:58:33.689+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 7, '01a2ae23-d546-758a-ae35-147d63219d85', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:58:33.722+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 9, '01a2ae23-d546-758a-ae35-147d63219d85', 1, 'a terminal on studio (process 20921)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:58:34.217+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 12, '01a2ae23-d546-758a-ae35-147d63219d85', 1, 'a terminal on studio (process 20921)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:58:34.391+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 15, '01a2ae23-d546-758a-ae35-147d63219d85', 1, 'a terminal on studio (process 20921)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:58:34.736+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 18, '01a2ae23-d546-758a-ae35-147d63219d85', 1, 'a terminal on studio (process 20921)', '{"type":"phase","from":"curriculum","to":"lessons"}', '2026-12-25 16:58:34.919+00'),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 25, '01a2ae23-d546-758a-ae35-147d63219d85', 2, 'a terminal on studio (process 20921)', '{"type":"status","from":"running","to":"failed","reason":"Lesson 1.2 failed: The model provider at 127.0.0.1:44363 turned the request down. It said: prompt is too long"}', '2026-12-25 16:58:36.48+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:58:40.449+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 6, '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:58:40.898+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 7, '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:58:40.935+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 9, '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 'a terminal on studio (process 21041)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:58:41.709+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 12, '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 'a terminal on studio (process 21041)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:58:41.979+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 15, '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 'a terminal on studio (process 21041)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:58:42.399+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 3, '01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:59:59.887+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 18, '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 'a terminal on studio (process 21041)', '{"type":"phase","from":"curriculum","to":"lessons"}', '2026-12-25 16:58:42.711+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 26, '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 2, 'a terminal on studio (process 21041)', '{"type":"status","from":"running","to":"failed","reason":"Lesson 1.2 failed: The model provider at 127.0.0.1:44363 turned the request down. It said: prompt is too long"}', '2026-12-25 16:58:44.752+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:58:49.88+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 6, '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:58:50.711+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 7, '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:58:50.777+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 9, '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 'a terminal on studio (process 21105)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:58:51.582+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 12, '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 'a terminal on studio (process 21105)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:58:51.799+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 15, '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 'a terminal on studio (process 21105)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:58:52.258+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 18, '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 'a terminal on studio (process 21105)', '{"type":"phase","from":"curriculum","to":"lessons"}', '2026-12-25 16:58:52.412+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 26, '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 2, 'a terminal on studio (process 21105)', '{"type":"status","from":"running","to":"failed","reason":"Lesson 1.2 failed: The model provider at 127.0.0.1:44363 turned the request down. It said: prompt is too long"}', '2026-12-25 16:58:54.645+00'),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 27, '01a2ae23-f16c-7078-9d81-c250ab10b1bf', 2, 'a terminal on studio', '{"type":"status","from":"failed","to":"cancelled"}', '2026-12-25 16:59:00.376+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 27, '01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 2, 'a terminal on studio', '{"type":"status","from":"failed","to":"superseded"}', '2026-12-25 16:59:04.915+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 29, '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 2, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:59:04.98+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 30, '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:59:05.032+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 32, '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 'a terminal on studio (process 21278)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:59:05.787+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 35, '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 'a terminal on studio (process 21278)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:59:06.184+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 38, '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 'a terminal on studio (process 21278)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:59:06.376+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 41, '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 'a terminal on studio (process 21278)', '{"type":"phase","from":"curriculum","to":"lessons"}', '2026-12-25 16:59:06.554+00'),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 48, '01a2ae24-4f86-7124-83ce-fcdd92df7a19', 4, 'a terminal on studio (process 21278)', '{"type":"status","from":"running","to":"failed","reason":"Lesson 1.2 failed: The model provider at 127.0.0.1:44363 turned the request down. It said: prompt is too long"}', '2026-12-25 16:59:08.225+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:59:11.822+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 6, '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:59:12.463+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 7, '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:59:12.526+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 9, '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 'a terminal on studio (process 21381)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:59:13.249+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 12, '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 'a terminal on studio (process 21381)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:59:13.391+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 15, '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 'a terminal on studio (process 21381)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:59:13.599+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 18, '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 'a terminal on studio (process 21381)', '{"type":"phase","from":"curriculum","to":"lessons"}', '2026-12-25 16:59:13.825+00'),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 27, '01a2ae24-6cbc-711b-8fa1-b0231d951f96', 2, 'a terminal on studio', '{"type":"status","from":"running","to":"paused"}', '2026-12-25 16:59:17.08+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:59:20.496+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 6, '01a2ae24-8e0d-75e8-945b-be53445ca08c', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:59:20.979+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 7, '01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:59:21.046+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 9, '01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 'a terminal on studio (process 21411)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:59:21.856+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 12, '01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 'a terminal on studio (process 21411)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:59:22.004+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 15, '01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 'a terminal on studio (process 21411)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:59:22.248+00'),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 18, '01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 'a terminal on studio (process 21411)', '{"type":"phase","from":"curriculum","to":"lessons"}', '2026-12-25 16:59:22.374+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:59:26.692+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 6, '01a2ae24-a5e9-7629-873a-4997b938f934', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:59:27.092+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 7, '01a2ae24-a5e9-7629-873a-4997b938f934', 1, 'the worker on studio (process 21488)', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:59:32.573+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 9, '01a2ae24-a5e9-7629-873a-4997b938f934', 1, 'the worker on studio (process 21488)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:59:33.691+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 12, '01a2ae24-a5e9-7629-873a-4997b938f934', 1, 'the worker on studio (process 21488)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:59:34.292+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 15, '01a2ae24-a5e9-7629-873a-4997b938f934', 1, 'the worker on studio (process 21488)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:59:34.687+00'),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 18, '01a2ae24-a5e9-7629-873a-4997b938f934', 1, 'the worker on studio (process 21488)', '{"type":"phase","from":"curriculum","to":"lessons"}', '2026-12-25 16:59:35.02+00'),
	('01a2ae24-ddd1-75e5-9d91-142507fbf88d', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:59:41.696+00'),
	('01a2ae24-ddd1-75e5-9d91-142507fbf88d', 6, '01a2ae24-e140-7389-b2af-9213ef3783b2', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:59:42.29+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 3, NULL, 0, 'a terminal on studio', '{"type":"note","text":"Created the course from 2 files"}', '2026-12-25 16:59:46.106+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 6, '01a2ae24-f282-70be-9644-275225d2eedc', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:59:46.717+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 7, '01a2ae24-f282-70be-9644-275225d2eedc', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 16:59:46.752+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 9, '01a2ae24-f282-70be-9644-275225d2eedc', 1, 'a terminal on studio (process 21663)', '{"type":"phase","from":"start","to":"sources"}', '2026-12-25 16:59:47.5+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 12, '01a2ae24-f282-70be-9644-275225d2eedc', 1, 'a terminal on studio (process 21663)', '{"type":"phase","from":"sources","to":"brief"}', '2026-12-25 16:59:47.799+00'),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 15, '01a2ae24-f282-70be-9644-275225d2eedc', 1, 'a terminal on studio (process 21663)', '{"type":"phase","from":"brief","to":"curriculum"}', '2026-12-25 16:59:48.338+00');
INSERT INTO public.event VALUES
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 18, '01a2ae24-f282-70be-9644-275225d2eedc', 1, 'a terminal on studio (process 21663)', '{"type":"phase","from":"curriculum","to":"lessons"}', '2026-12-25 16:59:48.592+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 2, '01a2ae25-24a6-750c-99ff-2e0420cc877f', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 16:59:59.612+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 5, '01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 'a terminal on studio (process 21796)', '{"type":"phase","from":"start","to":"talk"}', '2026-12-25 17:00:01.24+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 53, '01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 'a terminal on studio (process 21796)', '{"type":"phase","from":"talk","to":"publish"}', '2026-12-25 17:00:06.082+00'),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 56, '01a2ae25-24a6-750c-99ff-2e0420cc877f', 2, 'a terminal on studio (process 21796)', '{"type":"status","from":"running","to":"waiting","reason":"Publish the interview?"}', '2026-12-25 17:00:06.56+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 2, '01a2ae25-596a-765a-9985-48b9c9ce37f1', 0, 'a terminal on studio', '{"type":"opened"}', '2026-12-25 17:00:13.132+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 3, '01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 'a terminal on studio', '{"type":"status","from":"queued","to":"running"}', '2026-12-25 17:00:13.341+00'),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 5, '01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 'a terminal on studio (process 21898)', '{"type":"phase","from":"start","to":"talk"}', '2026-12-25 17:00:14.458+00');


INSERT INTO public.lease VALUES
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 'a terminal on studio (process 21898)', 'terminal', '2026-12-25 17:00:22.689+00'),
	('01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 'a terminal on studio (process 21411)', 'terminal', '2026-12-25 16:59:28.46+00'),
	('01a2ae24-a5e9-7629-873a-4997b938f934', 1, 'the worker on studio (process 21488)', 'worker', '2026-12-25 16:59:42.761+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 'a terminal on studio (process 21663)', 'terminal', '2026-12-25 16:59:55.833+00');


INSERT INTO public.linked_file VALUES
	('01a2ae23-0aaa-749e-a597-c78ec1931ba7', 'da996522-4326-8d42-8c56-c9a21d9345b2', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae23-0aaa-749e-a597-c78ec1931ba7', '00b0038a-1088-8d92-8e7f-63f8b77e707c', 'curriculum.yaml', '\xe0b651eb5be7d7b397bf12185fc005e3328c00955c736df2f1b928784f3e27ba'),
	('01a2ae23-269d-77fb-8374-2d5ecd813613', '9d6a9257-4cca-8f41-86b6-95d46b9b2877', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae23-269d-77fb-8374-2d5ecd813613', '101655cd-b57b-8acc-8ec1-dc46e15ea4ea', 'curriculum.yaml', '\x105ae5ba5a3fc74a0b03132886c10b13a96914d8cfcc445dd2b6d6c411d29c04'),
	('01a2ae23-269d-77fb-8374-2d5ecd813613', '513ec006-0758-872d-80b1-e1430272e984', 'lessons/1.1-completed-1.md', '\x7b223ee50d217318eedd79f44d273500103ed51a4bf15ab1fb150aab1bfdea94'),
	('01a2ae23-269d-77fb-8374-2d5ecd813613', '9648b345-91f4-80fd-8701-a4059ad6e6fe', 'lessons/1.2-completed-2.md', '\x0aaf6a70faeda035d5a346371821aa24c015b62c0783f1e243f8f1369cc179c9'),
	('01a2ae23-269d-77fb-8374-2d5ecd813613', '8cef6bbb-28d3-8de8-8870-043d120c92a0', 'assessments/final-project.md', '\x0e3dcf5e66d0d70101bfb9db6e881995ad96295a1ed73c0b1f41e0674e26d169'),
	('01a2ae23-269d-77fb-8374-2d5ecd813613', '6db646c9-98b8-88c4-8a8d-2457c14d1a83', 'assessments/quiz-1-part-1.yaml', '\x441d8ed7f1e30449eb3e5321c25eff71389997c90eddebf756ca5baa0c135a5c'),
	('01a2ae23-269d-77fb-8374-2d5ecd813613', '9d5922f7-8899-89a1-8964-cd9bdbba648d', 'course-outline.md', '\x180455f37044bd603b9c3eee63f39ddd3248997f47c46043406daa037e03e714'),
	('01a2ae23-60c7-74bf-a8ba-1a16ab89eead', '2be61524-a0eb-83a3-8c4f-2208b887a452', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae23-60c7-74bf-a8ba-1a16ab89eead', 'fa23baea-a2af-8585-85fa-dc0a593de562', 'curriculum.yaml', '\xe64c8f12435f661d63ca9c185ccf8d20c6ff682807710679bdae74db0a748337'),
	('01a2ae23-799b-731e-8610-344a67e8cd91', '2bc7a187-3393-8288-8f6d-e3981c0610d9', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae23-799b-731e-8610-344a67e8cd91', '01707cf8-dcb9-80d2-8e21-788546f9c843', 'curriculum.yaml', '\x046434082bc0dd988e347ff15065b81f81264f79e55e36051e3d864f72a9d10c'),
	('01a2ae23-9446-71ba-bc19-04f1d3367eb2', 'c2f00d70-4458-80e9-8fed-bb94d6882236', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae23-9446-71ba-bc19-04f1d3367eb2', '2cc3570f-610c-8317-806b-977952fa926a', 'curriculum.yaml', '\xd8fde075b8a51756542dc29e3382d7c4806487bf20522586be400e0eeefdd951'),
	('01a2ae23-9446-71ba-bc19-04f1d3367eb2', 'f89e9241-57c5-8a0d-89aa-88d59bfd2c64', 'lessons/1.1-restored-1.md', '\x996d68ea5813e3248a5efbe138a83aaa3b0ab965acbfd97a034b86cc83c691c6'),
	('01a2ae23-d391-77ac-b1fa-ea02aa867f5e', 'be8ca8d9-7f86-8cc1-8b43-7c849d5ebcbf', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae23-d391-77ac-b1fa-ea02aa867f5e', '5784c466-c721-8858-80fa-5c3e542b0c14', 'curriculum.yaml', '\x8d8a4f15bfea5703c862adb6cbf2488a3ed569e2cd5d19007090a77d4fa901ee'),
	('01a2ae23-d391-77ac-b1fa-ea02aa867f5e', 'd127fe42-b257-8a7f-8737-8c3c59d2b09f', 'lessons/1.1-failed-1.md', '\x9c487ad7a259c6f86ddbabe9c10aa6d127e168c4fd161c472eb0d443d113fed0'),
	('01a2ae23-efd1-76ce-98c6-110d30b2eab5', '3bd7d405-489b-8b48-819d-7038125f4c6d', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae23-efd1-76ce-98c6-110d30b2eab5', 'c6582d5c-52c0-8404-8144-27abcf0292ce', 'curriculum.yaml', '\x97c9fbdeff22d4f9ab324ae10e613cf43cd79943336ad03fe4e17952fbb500ce'),
	('01a2ae23-efd1-76ce-98c6-110d30b2eab5', '3399f4e6-b02f-8a70-8afa-526e6a3bd708', 'lessons/1.1-cancelled-1.md', '\x68918b085a4d8bae3f26d53a7f54da3f29b31e90cba44289123cdfa0553e2138'),
	('01a2ae24-14b2-7043-906c-d03b85885f03', '136253a6-b037-883d-85bc-1557b298b08f', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae24-14b2-7043-906c-d03b85885f03', '2f1614a4-e940-8b95-8cbd-c5eae85b3cc3', 'curriculum.yaml', '\x96d78ad750abfb67ac91ec74759b68a3c2083fe1926cb89014107076abbfef4a'),
	('01a2ae24-14b2-7043-906c-d03b85885f03', 'f74065c7-9491-80e4-8bb5-5b7bfe5ea52f', 'lessons/1.1-superseded-1.md', '\xb54eb3cd037cfa4f0217e0f2a4f4e6b235a5d2328c559984727ba0abc4d6b4d4'),
	('01a2ae24-6a5c-74fb-9bf8-5da00de745d5', '45870cdf-b162-8444-82e0-d97a61bf3042', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae24-6a5c-74fb-9bf8-5da00de745d5', '01c2766b-1d98-818b-81d7-b1f8a6289588', 'curriculum.yaml', '\xd3b2ea72243b7dc4453a98d2c49819dabbe3e1276fb04edf5056d54b6b728dfb'),
	('01a2ae24-6a5c-74fb-9bf8-5da00de745d5', '51396794-8032-8036-8c7d-ed17bc623ae2', 'lessons/1.1-paused-1.md', '\x2c50d82b4b6cd0017b9b6fc20deea7e08540f95e0a539defb27812adc8a4805d'),
	('01a2ae24-8c4c-763a-bbe8-5b4188a5edf1', '18aed916-60ec-89a6-8c72-0b93c42f2010', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae24-8c4c-763a-bbe8-5b4188a5edf1', '9e405126-dc81-8272-8ff1-f2bcc6727346', 'curriculum.yaml', '\xda34f128591427d675faee5aa1d4cf08c2b993596f754d2c50bd003d8705d2ce'),
	('01a2ae24-8c4c-763a-bbe8-5b4188a5edf1', '3d209290-3ad0-8cd2-8efb-5940711fd3d7', 'lessons/1.1-interrupted-1.md', '\x88c8641e6822e5e7c28f4404d2430e2229d3b6e7810ad2cbacd4a59053ceab45'),
	('01a2ae24-a473-7172-811d-4998506836c7', '0c234512-169e-89b2-8164-1216cf85ea29', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae24-a473-7172-811d-4998506836c7', 'a2c20e7a-df50-8a51-8789-9b597c38e3d6', 'curriculum.yaml', '\xc447888f335c40d68fc5920bb64376fb9ce45f38aa823443d0f96cc0593c5818'),
	('01a2ae24-a473-7172-811d-4998506836c7', 'b49c355b-1b8a-89ad-8dce-874c1383fc97', 'lessons/1.1-running-1.md', '\x8e3273b495b94ec4e12a9468574cf0071ded73ef0dc56be9b2e96116602dca74'),
	('01a2ae24-df21-74ae-95a3-467139942f95', '416fc3a2-b78c-8801-8d7a-1b08cb8e9839', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae24-df21-74ae-95a3-467139942f95', '1c0fea25-2e58-8ba9-8b82-e82b3b58b5fd', 'curriculum.yaml', '\x4a994a933b7f3eaf046ce2a0b8a2f4258b24b650c1949efeb68af95c03aea550'),
	('01a2ae24-f050-7348-adbb-f7cc4ff39579', '4bae7b6e-9e72-8c0d-8003-7cce01993844', 'COURSE-BRIEF.md', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896'),
	('01a2ae24-f050-7348-adbb-f7cc4ff39579', '1833a85c-34f0-87a0-87f9-9ff942696bb4', 'curriculum.yaml', '\x61690395eb6bfab1277db604ffab83dfd38b9b1f04e664e15140a3bf5410cd4f');


INSERT INTO public.linked_folder VALUES
	('01a2ae23-0aaa-749e-a597-c78ec1931ba7', '01a2ae23-06b4-75f9-ad99-facd3033d7c1', 'studio', '/courses/new'),
	('01a2ae23-269d-77fb-8374-2d5ecd813613', '01a2ae23-220e-7038-98df-25d0d42ee19f', 'studio', '/courses/completed'),
	('01a2ae23-60c7-74bf-a8ba-1a16ab89eead', '01a2ae23-5f2d-77b9-b436-46084c580bc1', 'studio', '/courses/over-budget'),
	('01a2ae23-799b-731e-8610-344a67e8cd91', '01a2ae23-788e-72a8-838f-c7e69c6c2299', 'studio', '/courses/unapproved'),
	('01a2ae23-9446-71ba-bc19-04f1d3367eb2', '01a2ae23-9334-762c-89d4-0836082425fd', 'studio', '/courses/restored'),
	('01a2ae23-d391-77ac-b1fa-ea02aa867f5e', '01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 'studio', '/courses/failed'),
	('01a2ae23-efd1-76ce-98c6-110d30b2eab5', '01a2ae23-eed6-77be-9a97-7413fbc0b11f', 'studio', '/courses/cancelled'),
	('01a2ae24-14b2-7043-906c-d03b85885f03', '01a2ae24-121e-72cd-85fb-5d3cc076e598', 'studio', '/courses/superseded'),
	('01a2ae24-6a5c-74fb-9bf8-5da00de745d5', '01a2ae24-68cf-77d9-950d-3773c8039a6a', 'studio', '/courses/paused'),
	('01a2ae24-8c4c-763a-bbe8-5b4188a5edf1', '01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 'studio', '/courses/interrupted'),
	('01a2ae24-a473-7172-811d-4998506836c7', '01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 'studio', '/courses/running'),
	('01a2ae24-df21-74ae-95a3-467139942f95', '01a2ae24-ddd1-75e5-9d91-142507fbf88d', 'studio', '/courses/queued'),
	('01a2ae24-f050-7348-adbb-f7cc4ff39579', '01a2ae24-ef08-769a-9a14-1b96d6c877df', 'studio', '/courses/in-review');


INSERT INTO public.revision VALUES
	('da996522-4326-8d42-8c56-c9a21d9345b2', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:57:41.043+00'),
	('00b0038a-1088-8d92-8e7f-63f8b77e707c', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a20226e65772031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a20226e65772032220a', 'plain', '\xe0b651eb5be7d7b397bf12185fc005e3328c00955c736df2f1b928784f3e27ba', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"e45210c6c9645cb5d13b34b3fa636f96"}}', NULL, false, '2026-12-25 16:57:41.048+00'),
	('9d6a9257-4cca-8f41-86b6-95d46b9b2877', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:57:48.128+00'),
	('101655cd-b57b-8acc-8ec1-dc46e15ea4ea', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a2022636f6d706c657465642031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a2022636f6d706c657465642032220a', 'plain', '\x105ae5ba5a3fc74a0b03132886c10b13a96914d8cfcc445dd2b6d6c411d29c04', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"6574cf79932537a08accafc26df7cd96"}}', NULL, false, '2026-12-25 16:57:48.129+00'),
	('513ec006-0758-872d-80b1-e1430272e984', 25, 'lesson', 'lessons/1.1-completed-1.md', '{"number":"1.1","title":"completed 1","module":"Part 1"}', 'written', '\x1be70900c472a6f534d548d4cebdfd5fe52ad72b988b1c7b82c5c1843156251262657243449298dc8679251121543abcd7f04e465adbdf231a09e075ac418f3fff23e2e0dccf40cc64c635355b91be118df4551ca3a4118b1edda115691c1c336e5ae62d4235f34e9cb6f9172ca8332d0cbc77ea74e14299f215775caad6e2e32dce446d4c128e7234aa0565bb8e6b98b8da2c8db93f8b3bea9cf778514919ef0cad8cda6a7cb97e4f1b34f6fd21b51c860f858643b564f13b74ef79b6f3a3e3ffcaea6d7d688314a622fc64e0fa0a89523c1b21c65078dc92f12ae94ea36578e3cc367ca74c2b48d201cf31b03583856fe35a7f3aea71d8e253754e83b0540a4a2394c984184c9201f189607cd49c0ef0345ca68dd50661dc51405ed766b1751595c1359e7ec645a9fcd3993770ba187eae8174ebd7fa8f4103d7fa78b79bf300c79171fe88f1e44af341826d5ea672a3b240b281acd01492c8a502c55ed268f126484ac9ba37001962865554e0519d4bb78e6916219532e8b1e071dcc23e0b7944530198e080c2d265a10d92b33c2256e60b7f849a1dac22748cd263342d9185421a582b916b637167ab67540c37538b980d70b0d645ff5f9a185d5629a8b10e2f36bcb39f21930b790613162cf27e53f47f88a16a2b81b8d4b7ec35be10370a6bf260731c14eb130cd2f9e0539d54db3a77961728188dd87891b53e57f6926b120410eafab3f3cf4904ea990580b3698485228d760da7a5e7754d8f36ac5be4cb3c8869409325a9e48a38d9ceb061e99861cd0229c5056e9f59477b49734d2ac5254c51762348469a36b014e875c7e0c271906890fb2cd240bbb6c610a5d3ca37382e1ba30eee4c39f02cfad32f7689c19cdbe07f78605cf58f06c8edc65bf6cba67595086dee7169afb6220211cd11f830958e4ba2b21423b777ff4c72a4073535b1ff4c6b8bdd558d121ff36cbc4b16540b05c9c97d7323fad28a51c7d2ff938d8f798fa5cc81e3e67c9afcaa67f66b168a2775d6f292d81ed64e8e4ad748cc845ab83a203d2b29', 'brotli', '\x7b223ee50d217318eedd79f44d273500103ed51a4bf15ab1fb150aab1bfdea94', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"entry":"f2df649c2ad11513ef094b6e871028ba","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"8bc07cef1e4af36527f162042e9b0332","text":"c2c27cc337f1b361276b5ff23c2f4de7"}}', NULL, false, '2026-12-25 16:57:55.924+00'),
	('9648b345-91f4-80fd-8701-a4059ad6e6fe', 27, 'lesson', 'lessons/1.2-completed-2.md', '{"number":"1.2","title":"completed 2","module":"Part 1"}', 'written', '\x1b060a00c4cc697113b433c1d7f9fd3feaa8638db3f9384d916c5ff1ebf7fb89462239d22a77f79cc57dba59dfbbf76116c522f313621da6a3435c9df89b306808e95ebb4d36f8f0ef2d8e217cf7c4c22b3c2c2ef411e3c6321ad28ba80730fc4c1f42dfd2492e5b18a6fcf8e3aaceabf80af049530600602f82df99165cd5c7b39276ad7475c29f35b4a35c2f1963f6b6e5718fdb1bb496b175ffd886d03478569942de45f9a703194cc0af9e22dc22e6da535d627f97e0ecdaa682c02d8b36ba1bf85b47bd9d77ad1067006b5613cb94c678a3fe684606085847a73ee6fc7392ce592661923fa5b899308bc0212d512c7d15aef9ad9f1a1cb6f8501dd3c6ff2a3f4b07e97101fd06a05be19d586eaf451dce8800030a9d0db03f7251c32723b924db8c530b78e32d6ab9e265a18e526a106eab02f652ac9eb4e63b02a577907e6b67b4450feaa6b02d8f2cb17f9a4a799b2dac6b84920daa08a42cc764f6dc9cf29ffe58a3d1b15e4bba1c4bc10b491cd442d2540297eedb9c86c4a2e30ce9a9b498265eb41d9378366dcf85d2de2147c5b2f4f575252d2542d85856764b9067cd0e966a22bf0941406e3335c4d6587a6d331dde6b298b50396629951372cf6629c462db96a9450171382b9d0373df52115ac61b031d72238c58aa38a83aab7b75a7da7118d928d050ec886a5c01b78570ae9d0f71469926c9f08e593aa012b53c790da5813297b19ed489302536310594846da71a4feb3adda7473209561991aa6893a647fefef424a512b85b654bbf48ae2fbb5c152bc88d3a279d02b5806b9222b2f6dd0abc7b62ac31d7a9947a1874c15a3ba4ac1f291b2b358014521c769cd93aa404a652a6cc4a2c0ca1aa99fe4b17f48f4f761363096183bffe8e94b155bf870bfc08cb8bfce5947b64013fcd049ce261529176f94cb0afb0453b0e6644061e624c333de9905a8bf80f0b091956aec15ab3d0d2439b12b71dcb4e2ced0ea991d919982a87aa745601779d74f7616e74e2b819cf09aba839a14b11a18eb90d196daaeaa229d18379d6865314118bdef506', 'brotli', '\x0aaf6a70faeda035d5a346371821aa24c015b62c0783f1e243f8f1369cc179c9', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"entry":"70a31dc84a014a52585ad4ac6c147e64","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"9d0af2f23e81ff33904832b284fbaed6","text":"cd7f8762204b9784416130a2e399870b"}}', NULL, false, '2026-12-25 16:57:56.441+00'),
	('8cef6bbb-28d3-8de8-8870-043d120c92a0', 36, 'project', 'assessments/final-project.md', '{}', 'written', '\x232046696e616c2070726f6a6563743a20427265616420617420686f6d650a0a54686520626f6c642072656164657220636865636b732074686973206d697374616b65206465737069746520627265616b666173742e20546865206e65772073747564656e7420636f6d7061726573206f6e65206469616772616d20776974686f757420776f726b2e2054686520626f6c6420706172746e657220736b657463686573207468617420736f7572636520776974686f75742073747564792e0a0a23232044656c6976657261626c65730a0a312e20546865206e6577206c6561726e6572206578706c61696e732074686973207061747465726e2062657369646520627265616b666173742e0a322e2054686520717569636b20636f6c6c6561677565207265777269746573206561636820657374696d61746520616c6f6e67736964652070726163746963652e0a0a2323205275627269630a0a7c20437269746572696f6e207c20476f6f64207c0a7c2d2d2d7c2d2d2d7c0a7c20526573756c74207c2054686520626f6c6420636f6c6c6561677565207175657374696f6e73207468697320657374696d61746520616674657220776f726b2e207c0a', 'plain', '\x0e3dcf5e66d0d70101bfb9db6e881995ad96295a1ed73c0b1f41e0674e26d169', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"audience":"7f01b70547627890fba0c8d631a38f51","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","text":"74976076df3fdc77e14563b705608e79"}}', NULL, false, '2026-12-25 16:57:57.471+00'),
	('6db646c9-98b8-88c4-8a8d-2457c14d1a83', 38, 'quiz', 'assessments/quiz-1-part-1.yaml', '{"modules":"[{\"id\":\"1\",\"title\":\"Part 1\"}]"}', 'written', '\x1b690900c4aa4d3d46ede0d36c173651d137cf42ff2757d2fcf16359db8510e03f389988e779c666d24543f7d0a72353dd7a32251c4802bc7c6bcb0af8ff88fa11c3ff88bba8e35057ff78dc8e15b0c1a121bb99f981071b990a294d1aa6351946128e62cd4bedd6396253ed766ff1ecc5b1dfb7aecc064f8fdc2a007073707cd1505bceaf0f436c0f3001d272514042d7657188b00f14fe34647c8a4e5b23475e31d0015774059943e0078ed69e4cf8a8c28078416c7e980698c0724132ebc753e850c2a23ce2343708e51b58094dc42aaaea0426ed3dc9ef642ee7848ec8d86e9be8a9e79e753704c6fd4c75dd4fca2b49cb476bd6311588a1f69dd1818601a02c707c9aaa4fc4e9ce446627f5d52215e9818e921581eb0491922b7f2fe19823a7de548728db9815f5d592a94f9304fe986a236695f35fc5cb7f323238aa638054555ef8a13816bade7dbde7a13236944276da8c3229a1f4383dc899d5453c4d6b392670363727950249944194709dfcb015735bd0f68ccc12a3b20f817887c85a9054595cd844bd57d20509e09f6a42b55f272558a3a6389d9a4941d41234d3f015edc1a1648e9b50c4929461aa9012329611f6c9611ecd8f625fff9a8278107013abf00648159371142daa1cfc3c8bfaa9f5dd128e1c11204fc6b776b263ca24f3acbfc9c126e8abf091516b44c87dd6c8d9b79cac3284dc1e33a734bfd48ada0e9013cf9aa1d3a63748bd287fa5ca70039a544e04f94c263343060efe1ae42b36e16b7a27a311c25bf056a972bd43109252133b5c2f1351b7ccf12d104e075327d49674700932f10c', 'brotli', '\x441d8ed7f1e30449eb3e5321c25eff71389997c90eddebf756ca5baa0c135a5c', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"language":"12ae32cb1ec02d01eda3581b127c1fee","lesson:513ec006-0758-872d-80b1-e1430272e984":"c2c27cc337f1b361276b5ff23c2f4de7","lesson:9648b345-91f4-80fd-8701-a4059ad6e6fe":"cd7f8762204b9784416130a2e399870b"},"notes":{"brief":"1","curriculum":"2","text":"bca12d93a7848cd4b88a4d38f55a8a6e"}}', NULL, false, '2026-12-25 16:57:57.724+00'),
	('9d5922f7-8899-89a1-8964-cd9bdbba648d', 40, 'outline', 'course-outline.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323205061727420310a0a2d205b312e3120636f6d706c6574656420315d286c6573736f6e732f312e312d636f6d706c657465642d312e6d64290a2d205b312e3220636f6d706c6574656420325d286c6573736f6e732f312e322d636f6d706c657465642d322e6d64290a', 'plain', '\x180455f37044bd603b9c3eee63f39ddd3248997f47c46043406daa037e03e714', 'model', 'Dogear', '{"format":1,"inputs":{},"notes":{"text":"0244bf4103e59e29141746ebea1a88fc"}}', NULL, false, '2026-12-25 16:57:57.964+00'),
	('2be61524-a0eb-83a3-8c4f-2208b887a452', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:58:03.521+00'),
	('fa23baea-a2af-8585-85fa-dc0a593de562', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a20226f7665722d6275646765742031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a20226f7665722d6275646765742032220a', 'plain', '\xe64c8f12435f661d63ca9c185ccf8d20c6ff682807710679bdae74db0a748337', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"151f40201770aeb3e78f9257191509b2"}}', NULL, false, '2026-12-25 16:58:03.521+00'),
	('2bc7a187-3393-8288-8f6d-e3981c0610d9', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:58:10.034+00'),
	('01707cf8-dcb9-80d2-8e21-788546f9c843', 17, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x1b120b0004229cd3d7a82be0805cdcc88e3de6079415e8e7cf053ce552787f99d76985dd7438c2bb06d505dd34caab7809cb8ccae35d97fdf35b7ece85688a5453103fc5c2a8762acc31801f7c8d964f9f95d16adaf93575660ae159f48974ac98ca13b463eb5b084a0a670659e1688b39d69bf223b9b2a087c397e3532b4616e0c8c61f6389953b61401953d9f3ef7aa370e08fff12d531c8342df1336f8b90fb6900f72df3430033a5e78850549c517f14722c3487c69ac22e11a15d576083595a9799b372948c5b311a27d97fce7ecfdffdf84d0cf9672540a06ef770968de18cff5545f4fe928156b1ac246bd174203f9d237c0d1196290cef46dae40b8e5dfadcf611d5ded21e3f43ffeabfc86d3605c8779abcd87e0aa3888d538787e42df13ea2ffc8bbd9c03dcb046293c129b5c9dea2d957868066d25671c7854d76be96ca3577ef1a2a35e329c0a200decfe896a27c471a5b5fc8207f697617e0d3a4c5e14eecf5ef1c2f63ea5f82de9da8994cc71605b07f76b714fd3bd2c4f4420913966680013f01', 'brotli', '\x046434082bc0dd988e347ff15065b81f81264f79e55e36051e3d864f72a9d10c', 'model', 'demo', '{"format":1,"inputs":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","comment":"74234e98afe7498fb5daf1f36ac2d78a"},"notes":{"drafted":"yes","text":"d92947a0a861b24d03179a398ee257cc","simulated":"yes"}}', NULL, false, '2026-12-25 16:58:12.59+00'),
	('c2f00d70-4458-80e9-8fed-bb94d6882236', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:58:16.814+00'),
	('2cc3570f-610c-8317-806b-977952fa926a', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a2022726573746f7265642031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a2022726573746f7265642032220a', 'plain', '\xd8fde075b8a51756542dc29e3382d7c4806487bf20522586be400e0eeefdd951', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"fc06c2325c86ef51c1632593313cdc1c"}}', NULL, false, '2026-12-25 16:58:16.814+00'),
	('f89e9241-57c5-8a0d-89aa-88d59bfd2c64', 22, 'lesson', 'lessons/1.1-restored-1.md', '{"number":"1.1","title":"restored 1","module":"Part 1"}', 'written', '\x1bed0900c47296f634d54857fbef9da4faabbf46dc002730ebb08b1fdfffbdae2dd34ab4ceb8614f35a75d49de674d078a3a0e8a53074223515551b82db023c78e1db22592a2f36469a626407e7ac6ceb9ef4c78ce00aeff59928ee7076bee54dc44578118c1b72bf54fe078b48e16f21ad1c7fec74243fdf3ec10d994a2fc2120d18fec4f2c0d6a63be478a6c772d8e8ac7433bedd3208c6acb86d7b20c03667f44afb6766e9af02cbe26ef27431e073a83af75300fc38063087d3c04237cb3482b82205e620715ee47f56f33c8c1890cfd3dbd5eeb7719f09d19e1ffbdf74c27d51bfa24770e9664c003abadfe21339461b5687086cad697f1ac7f9d9cb05be343a464c5d2f2384ff0d6a9e38a148d5d25c9cd5ba2d7eb627e5124347ff2564b53944e7e25542b1151bc2f8db4da653432be0ba32f32744541407844b8fb06af1e364402700025ab5a9e3856aed2cb58a04f65019a89ce9c75d89afd09ae1b56e0cf6af4f31d365a0544015328263b74029a92c886e67fb52854460fc2082472f37393b55068211356e5413a5384d0bd274b6d978a25efa45a2852d04d68112e91b08be5778eafb705df0915f4ac153b4f4914b4140a3c4f47a68402336b856c6d2c618c2c19ae852405f22f50c9ba3494171ec8a3681aea96051eb1a6972aed630882b8898185d3a257917584aebe7974057672a7b8407fd9978573d38dd157c9d8b837442e8c8d7b99e478e4dc05d5751f3e3f9dcff53e9765417b32a76e4ea6f8e6aa9b0aa5624b3cdf139e2fad99851048c62c3cf37f97b5674656847d78e9389b2ed9db74286c3ac3f182abe452682503954bd353d8a26e844714079dca6a5f5047b5ce4f9b0f5e6aa810035852a3273aaf775c545fb7917f7d325606736e85bf7cc7a258ec3d623959298ad8ebde5a868f7b3c4c94d88ab603d795916cfd30f4901e9dd8d0874a5d6abcb6af219aaa1bcea46e7aaf1544c096b78ce887319a159df2216dbc47cb32a79ea1caa79c53fbd54d9bf4393427a5b508bb42d8823cc5a18ea877ec3f767691b5b63f4d087b02', 'brotli', '\x996d68ea5813e3248a5efbe138a83aaa3b0ab965acbfd97a034b86cc83c691c6', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"entry":"a2defeb183daf2d25f634d2a5591eee6","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"73bcc4aa586e3b2e4850b0ae767b2a5c","text":"5cf214e77670a7ee3f0bb569cb01650d"}}', NULL, false, '2026-12-25 16:58:20.702+00'),
	('b5494d63-bba0-882e-89e6-ac335ac3c59c', 26, 'lesson', 'lessons/1.2-restored-2.md', '{"number":"1.2","title":"restored 2","module":"Part 1"}', 'written', '\x1b060a00c4cca57113b433c6c937de50471d6b9cf55dd7bd24a7f8f563ad5e6a174a3dfe5bc13e8779124de6bb0ff3068db9048d211232117323ebbe5735991217a08e65407ef880db94be7b02e95e0cb34e03cf648e385626e9470f7923adbef2c3c41e4d6dcd848a34f44e5118009223c6952b665de607a45c716a681fa46b7c027a15b2f3bb3f4e6ad33ea59cf1ac32c7ed3bbfabc067337c6294be9b45293daa431b87841a4f1b522be0eca06b185b281d0d6b3ccdab01b5a30e5d8965f0d53b62077a027af25cffce5a6ffb451bc418cedb95a77c427f791fc4f6ab8a4a2209218c9da5d9a0cdf747139250f9f4a2edc62241a82abd209ab5afe0e63ffd26e3668f0fd5091d2555cf068d93a37b14a2b7d65ca121bc1aae1a52c845e01c8ed66c31e8c1c317d7660549487fa18a47d36f3c28870b89e36a1f4e42a71a34e13527728d829d93806571d53ffc63ffa5616189e695b5626adb98db5afa763a11f7c179b7567788502d50854464728e3714143433024c0ee146d8d36c676446cd49da3461942a42b1111d346e4b198daebe58475256223b814f34365ac20b00338c2d05428ef83a29c1872468513782558d9715032b41c839722aaa0bbe739d170b5f94d7f2cbe9ae0f994bb065ba2002b204993b023db62b07e2ad09893c6d60faa282e71d94a0ddec566ac3f8ef53ba37a7449eca4cd735b10c0bbec85f5a922ae9b54999898af2e700f20f8c45e6d9dc8696602c426cdc6d3c6ddb7ce9e8f37f1b18776273995ca065cd39fa47942455d10561571ef73960e547ccc705e98e3dcb34b104e527c33bc55a3945c560284e48adabd4107e31563de072c550226609e369590ac52539ed2279821caf4be71509b10d214810d229878ecc2a836a22e9f0bf39e3937566899476f8eb2f181c43a8bf1d641bf426185ceb95ce39f0f1031e3ae24537f0c0aa3baeea436c65a1a7dcd272e292cf3e3967a1449b835085c71d9a244f1648a4a1e47e1e23a9168935e362049645c76e777b73d213d47ca5ab6934128392b17bce9c23be31065881f037ca2c', 'brotli', '\xe0b06768bdeeaf79774bfd24839c49faee6e025ce1a39a94847dcebef9b56b32', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"entry":"8d37869f4e9be9b5dffa3c3d0612c74c","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"9dcbf2087be890deccf79317eefe7365","text":"d7b873fdd60f3abb5a1bb82ff9a88fec"}}', NULL, false, '2026-12-25 16:58:21.28+00'),
	('b5494d63-bba0-882e-89e6-ac335ac3c59c', 30, 'lesson', 'lessons/1.2-restored-2.md', '{"number":"1.2","title":"restored 2","module":"Part 1"}', 'deleted', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 'model', 'a terminal on studio', '{"format":1,"inputs":{"entry":"8d37869f4e9be9b5dffa3c3d0612c74c","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"9dcbf2087be890deccf79317eefe7365","text":"d7b873fdd60f3abb5a1bb82ff9a88fec"}}', 0, false, '2026-12-25 16:58:28.764+00'),
	('be8ca8d9-7f86-8cc1-8b43-7c849d5ebcbf', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:58:33.062+00'),
	('5784c466-c721-8858-80fa-5c3e542b0c14', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a20226661696c65642031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a20226661696c65642032220a', 'plain', '\x8d8a4f15bfea5703c862adb6cbf2488a3ed569e2cd5d19007090a77d4fa901ee', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"7bac223dcd2df76545073a4c9b234ef1"}}', NULL, false, '2026-12-25 16:58:33.062+00'),
	('45870cdf-b162-8444-82e0-d97a61bf3042', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:59:11.528+00'),
	('01c2766b-1d98-818b-81d7-b1f8a6289588', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a20227061757365642031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a20227061757365642032220a', 'plain', '\xd3b2ea72243b7dc4453a98d2c49819dabbe3e1276fb04edf5056d54b6b728dfb', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"7961c48da6518e206b771dcb2112a306"}}', NULL, false, '2026-12-25 16:59:11.528+00'),
	('d127fe42-b257-8a7f-8737-8c3c59d2b09f', 22, 'lesson', 'lessons/1.1-failed-1.md', '{"number":"1.1","title":"failed 1","module":"Part 1"}', 'written', '\x1be60900c454d5762dd3019ed3f7e47fea539f09e55c60bde81729177fff7b59f5186a04eec53ddb580bf82fbaa3d16434e4159a2ae274db198c929d1cd3ce36586eedaf53085f3d91b9c0ca55144649c9a070001e0fc0f6d52163d132ee21a2ee0ec0a974b137b36c303e843c9c40aa39f692be6cda9b92a4f56f568610a7da7b47ab2fa8fbcb3e84a6c1934a7255e83088bf50ea550565cc701ca1820ebb2af5daebb9399ba28b06877ff748efe4a6155268d922668a8055fd9036fc74c7bcde3707249ae35def6d4db89f2ed82db3e1e238e8358c957de65078dc9162929cd9fa744ef6d6cd06a73dde55478f3e1cc91c15d83680c7fd3f716233585533123f44af5401fcf160a8c1a8429794a42bad984b2f52ba4f53f0fafcf82007dd4ed55112f31db3c3467aecf9b02c8efe4dab497a417c9001deb463b96b4e7b304bccfca4a7822c559c4618e1be9fc4a6b2256c3b6cb42665a315298682937ae7fc12369b5c04b0fb6166300c6a5e6e3538efd11e4d8f2ff9e879957667051b72aa11869a157f199bb61908a151d16c9592904f32388a3b611a81f75827b90e0e9651da6da09a780be065b8627624a7102a482db74c465d12065e0751441061b97b466850c400afce6245a314fc48a3a1aa3533e93878d5f3f9bf0e74a7ad0752456b3989dbd88dbe8fa4ab2c258cd04e3a6b81a97fe12cf75cef173518c6bb9ecbcee334a54d574c0023c8fd2cd4a5779fd88995fa3a42a6de938a122c8c407d614eb96f446a3109841bf1eaaa38257199b950311d60938eb3e23077518bc5c9ee13255131bc2d786ced35209c07e1aa4c0be9f3b19641aba5d7fa9642cc7ec0108bd3fff0c136317a083bfcf61b06c3e0eee26b36d78bc26fe2a9a4ee01374d65b38add5838080c708baf4e5607cd3727652623e74e229dceb40de512685034bc17b6fc3675ddc4036720a42313d83e0dd4d601b74ab44e38a7cfbb259bb0179a539a4b2a8fa8212a017dcfb49638e6a4191486c52a13f408a27916341000', 'brotli', '\x9c487ad7a259c6f86ddbabe9c10aa6d127e168c4fd161c472eb0d443d113fed0', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"entry":"58fef7730437b40e739c235256fbd166","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"2b0dab0ddd76e96baa28a49da943c04f","text":"a97b5256143a8ef7b8e36c68c5656bed"}}', NULL, false, '2026-12-25 16:58:36.15+00'),
	('3bd7d405-489b-8b48-819d-7038125f4c6d', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:58:40.285+00'),
	('c6582d5c-52c0-8404-8144-27abcf0292ce', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a202263616e63656c6c65642031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a202263616e63656c6c65642032220a', 'plain', '\x97c9fbdeff22d4f9ab324ae10e613cf43cd79943336ad03fe4e17952fbb500ce', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"7fe720f28c0e5c16c0efd2a4c1d92e73"}}', NULL, false, '2026-12-25 16:58:40.286+00'),
	('3399f4e6-b02f-8a70-8afa-526e6a3bd708', 23, 'lesson', 'lessons/1.1-cancelled-1.md', '{"number":"1.1","title":"cancelled 1","module":"Part 1"}', 'written', '\x1b030a00c4cca57113b433c6e9fc0beaa8638db3579aee2d29c99b356cf6e50b2718cf24d91cad55d7727b47ab0afd422119df84410f68ff11e130332ff2bfc9388b847f4d3ce390d257471c935c2f9cf5e21c842d571ab2e941183dc8ae1ffb8018dac2fc9439e5fc7f9c2ac7e13437ec0da51738f4e2a86ba651b9ef8a1993c9f218a565056e73ac081a971676072e176cedfd12e7feee9b6d4a39e349658a5ac8d10564a658c1edf64ba0ee0187d37b0add9be975f1bdb6f08ac3621f65bd9cd78531f4e314a4eabb9669a51173e7bdbfe755efe4bf06a4328aed915cb08fa9866af924832fc5611ab5fc5b02ce6a38cce3fc1f00a4bd1bb5bc7f09de5113eb77fb258aad4fe76adf9dcd386cf1ae3a86229ea6dace2ba844cd109564d3a21d520a8b95434295f8c046c3063de0c5df9962299de1fe5ff4f41aec8ef4d23d4132eee0b4b0b6b86a1d21c8e8e26feecd2a17716bab12b5d7b0e9b9b77de2a404093fb5b3a6e051a61428758b04293439c9dc5e8b8cc9936e43b1f2540b0477ef09a6c4b8d02191e17e192318ef2df4c2d556c6710b25b5e5782c3803762da50d92a392acd2299c1494aa5e64c28cf132c6fe496591693276eca00aecc958457a4a5e92cb527b8662a1ceca0f4d30c95651819c58215a6d1f984382ea9c5aa609a35159b921007f98c5cbc35025da53afae3329ddf1c97e382e93cb61de666d654928975dde7d2199de36c5e762a2ea5835311500137485f0f00a241636364e3b8feb3afd2fd0ea9bda384e0af0d05abf2017a00423afffc8630fb67496390dd55f6eca58af448247373442dc8d5c4beae4b4f5b199a3e474888d82a1c944cd28914342ab69487a7a99a9065aa5f13aab2066b8cc2420e41719f8df9cf1c16662f19436f8edfed11b7aa70dd6d815468eb4ac6116f5ff11f70b21038111d37fe42dac08f6de87262b72e4a648f0543e8526a83ce5e9839b2a92a944476740e8d6065a58f3c6240aa41cd50c7455e8e871733c4e386b9aefe8a2d8349b34375c600ab3d58638e386ea20066461ca7525', 'brotli', '\x68918b085a4d8bae3f26d53a7f54da3f29b31e90cba44289123cdfa0553e2138', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"entry":"b6b8f0718d55bb49a6fb974de0f622d6","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"b5273988da96a20097da0e4d3dea3f22","text":"e245cafb1c300c493391bd832acd675b"}}', NULL, false, '2026-12-25 16:58:44.221+00'),
	('136253a6-b037-883d-85bc-1557b298b08f', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:58:49.411+00'),
	('2f1614a4-e940-8b95-8cbd-c5eae85b3cc3', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a2022737570657273656465642031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a2022737570657273656465642032220a', 'plain', '\x96d78ad750abfb67ac91ec74759b68a3c2083fe1926cb89014107076abbfef4a', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"99438bcbd8a33d213f600ac883f23456"}}', NULL, false, '2026-12-25 16:58:49.411+00'),
	('f74065c7-9491-80e4-8bb5-5b7bfe5ea52f', 23, 'lesson', 'lessons/1.1-superseded-1.md', '{"number":"1.1","title":"superseded 1","module":"Part 1"}', 'written', '\x1b2c0a00c454d5762dd3019ed3f7e47fea539f05f95c6041344929c5f287bf2cc25ab6cc527a5504d7e6edd2ba42fea0081289260875a73254bb7f6d4092457669c63b74f67f9c3d7b1c42f89908af8cfd6365142c19f7dab184aea5e8430fde98cb4ab7635b44093b83d8b9b38e38365e2dce0ed5b4ffdad5cd676196121eebd6f18d63d07db214d3d42e1d63d3f87b8b5fb621741d5e24e65e2391dd7d50e9f51c1de03bb7d6bf515b158331c59c03375b2656d99987f10f41163ce66607ff7753eff8431aa2b1fda3cd66690e52de15da189cfa41a80069bfc8ada40900fd5bab7d31f05e3b7eeda28b01a8583686e8b53b7bdf95abbf75b2c3618b4f91a54f66037d35b58a75d030512db6e30b445b50446114289dd9736996ee3a0731deebdd52e16d08449e3687a1bb6b360448a0f12525ba0529bcf4ee550d710cc0b58a28196620585c557c4eb53e7d661c69d1410e32c41f255d4cda8eef64cc22f3dd706b84e1531690e51c46655656aceb6ce4eb37b145157b1d8e5b9867ae0583afd5f905bb508a53260ca32a060f6633b60eb5cdac8d269256f5897dfc5c5a85d7d63fe88a32ba4031b8f7700d41b784d5f77c614d13475a94d12d94afd74ac4cb602fda70d0eb08c166939241bb1cadbc62f50751981965da9e20e4b4de3ed351592cfcca0c32e7d14728780b5031442b5198b357412ec2dcdbf242e029417ade661149769dbe7e5ed7fcb88067484d9aacc767ff1b3a2832abc85a57ad20817716ec9399bb1a519557f245040d187cdacda409812141ca81759da9830de8dc8861c7f114ae2c59370482bfc6c6e1ad1838d753c74216d2c68de2a69368b79a1243d891c20a5f3b9ccd62c954fc4f5f1c32530d6183ffe981d931576a87ab9dfaf60450500cb3c4daa1075c12199c0084c8ac5d493119bc744fb682e4fc028e51b91471620879bccc42e84344d63ec35b0d776e4ccea03070afa092fab1ad3a79dcacf6e43bb03921a5a888b6ca0213dbbd807312db743b3dbb230153621c', 'brotli', '\xb54eb3cd037cfa4f0217e0f2a4f4e6b235a5d2328c559984727ba0abc4d6b4d4', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"entry":"ae878de811421b6ab761be9837381e7d","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"9b7ef8ab9223706c05729ef493e870f6","text":"2aa0560eb04bbcb463641435f340e825"}}', NULL, false, '2026-12-25 16:58:53.96+00'),
	('f74065c7-9491-80e4-8bb5-5b7bfe5ea52f', 45, 'lesson', 'lessons/1.1-superseded-1.md', '{"number":"1.1","title":"superseded 1","module":"Part 1"}', 'written', '\x1b2c0a00c454d5762dd3019ed3f7e47fea539f05f95c6041344929c5f287bf2cc25ab6cc527a5504d7e6edd2ba42fea0081289260875a73254bb7f6d4092457669c63b74f67f9c3d7b1c42f89908af8cfd6365142c19f7dab184aea5e8430fde98cb4ab7635b44093b83d8b9b38e38365e2dce0ed5b4ffdad5cd676196121eebd6f18d63d07db214d3d42e1d63d3f87b8b5fb621741d5e24e65e2391dd7d50e9f51c1de03bb7d6bf515b158331c59c03375b2656d99987f10f41163ce66607ff7753eff8431aa2b1fda3cd66690e52de15da189cfa41a80069bfc8ada40900fd5bab7d31f05e3b7eeda28b01a8583686e8b53b7bdf95abbf75b2c3618b4f91a54f66037d35b58a75d030512db6e30b445b50446114289dd9736996ee3a0731deebdd52e16d08449e3687a1bb6b360448a0f12525ba0529bcf4ee550d710cc0b58a28196620585c557c4eb53e7d661c69d1410e32c41f255d4cda8eef64cc22f3dd706b84e1531690e51c46655656aceb6ce4eb37b145157b1d8e5b9867ae0583afd5f905bb508a53260ca32a060f6633b60eb5cdac8d269256f5897dfc5c5a85d7d63fe88a32ba4031b8f7700d41b784d5f77c614d13475a94d12d94afd74ac4cb602fda70d0eb08c166939241bb1cadbc62f50751981965da9e20e4b4de3ed351592cfcca0c32e7d14728780b5031442b5198b357412ec2dcdbf242e029417ade661149769dbe7e5ed7fcb88067484d9aacc767ff1b3a2832abc85a57ad20817716ec9399bb1a519557f245040d187cdacda409812141ca81759da9830de8dc8861c7f114ae2c59370482bfc6c6e1ad1838d753c74216d2c68de2a69368b79a1243d891c20a5f3b9ccd62c954fc4f5f1c32530d6183ffe981d931576a87ab9dfaf60450500cb3c4daa1075c12199c0084c8ac5d493119bc744fb682e4fc028e51b91471620879bccc42e84344d63ec35b0d776e4ccea03070afa092fab1ad3a79dcacf6e43bb03921a5a888b6ca0213dbbd807312db743b3dbb230153621c', 'brotli', '\xb54eb3cd037cfa4f0217e0f2a4f4e6b235a5d2328c559984727ba0abc4d6b4d4', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"entry":"ae878de811421b6ab761be9837381e7d","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"9b7ef8ab9223706c05729ef493e870f6","text":"2aa0560eb04bbcb463641435f340e825"}}', NULL, false, '2026-12-25 16:59:07.637+00'),
	('51396794-8032-8036-8c7d-ed17bc623ae2', 23, 'lesson', 'lessons/1.1-paused-1.md', '{"number":"1.1","title":"paused 1","module":"Part 1"}', 'written', '\x1bf50900c4cca57113b43387937ce10d75d4b1c6bf57dd5e9253ac1cb697ef044d48b46472bb1b7a53ad3b54bb5c426bc63138840687c50accad3084f6530bf738b86832998cfb11cf8d014d06f80dd7217ccd8439e5ef8219be2d5428a3a464d84d3285ad1877f0ff93ce2937491c98a43dccf361680325c1bbd7399e99c0374b948d97b883e966e109983d48b38f56bbc63bfdaf2d05580d8fed27df87300c78aa92dca6484e625bc4046e3cb6a1340031811474121afece90e96fc72f2db16a0c1b9d78f9be0575bbecefe8e410461fbf4c3df17b4fbdaf2fb54394b00db5f194ab6234e46c1c54104ae374e0d3ffbed0f132c64c227116fffbdabd38f87436fbedfc80eb3dde6bdd5cc907008e81a1ff50d8468f330db530a82a1046391f42aa9afb383259f851f726b070ac2fb55833fac4c9228169568ac5e0ad53d5cd54de2a69655fcb8b6da799c02947f1b4a79489ca993965c4023c9b5bf761c292c9761fc39b6922d39ca709fcd569f69f98a22cea5aa4a1cf8a973819be29d49c65f64c0f24149ddfa8a39015a9390d4a746f9276d646d9769a1796f22a76b9d27a3298d4363d2ccf765d6a379c6c60688f8ac072da2476b99ea2ea1736324af8b0f665d5937a89f3f64696139b32889c47f987c438ef2a05aaa8e01e3e9a2e285230875e0246d226205ba4853015c125a2a24d4ebeeb85baddb9d3268de2017d2bfea5dfa1125311c55b5b4c82886b251da8299719572d0d55ed660707bbb7478fada5cb803e5f1445c3afe060597320ad5c2f4921cc9bb4c8a6abb229d6d2b844455e5362e21538cb447beeda94b00af22346b52982e516d6195facaeec6dd5e5484c32166b1575246283b9eaa858a8a58c056ab4befee9836362f41076f89d2f580c8b4739e56b06227195588a8443c10af869f783e54550a552ac58a409878173e9a926bd0aca82684a6075118750c2b2a6edf9a941cd3f7d44cce1404a0d8907926b04d3bc1678edd173e166777813efa3395f4bcd403a547e815455d6704f492356bb30868f20a301', 'brotli', '\x2c50d82b4b6cd0017b9b6fc20deea7e08540f95e0a539defb27812adc8a4805d', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"entry":"c5233eaf95d9ca4822075744b0a3f31d","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"6ce8630bfa37e37efa01a4858a1e06e7","text":"3c24633d1c553c83bbf5cffa3ed96f72"}}', NULL, false, '2026-12-25 16:59:14.877+00'),
	('18aed916-60ec-89a6-8c72-0b93c42f2010', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:59:20.297+00'),
	('9e405126-dc81-8272-8ff1-f2bcc6727346', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a2022696e7465727275707465642031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a2022696e7465727275707465642032220a', 'plain', '\xda34f128591427d675faee5aa1d4cf08c2b993596f754d2c50bd003d8705d2ce', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"8350609eda8ec3be809be16279688033"}}', NULL, false, '2026-12-25 16:59:20.297+00'),
	('3d209290-3ad0-8cd2-8efb-5940711fd3d7', 23, 'lesson', 'lessons/1.1-interrupted-1.md', '{"number":"1.1","title":"interrupted 1","module":"Part 1"}', 'written', '\x1bfb0900c4b469f12568a4e0ebfcee1f75d4b1b59994e6c8f65ef1e50fdfd72256b0c849ce49c79eb46825b9af6b61b554e101d68ff66da9e8a5a9273b530710f0cf4b8ba37abac2b78affc1ca1aac7148e9a72316de90c6b734f8c8c81d1d6e87e1b11f517cd32ff028f5630b43a3df513465c2639efd246d21821e8e320ca1886a7e5e4b602a4bee0edf47ad575e9a9a8c3d612c353f16fd206aba00e3ed19bfbb4cdb94aa0a2f2a53f45abe180363eee6d08598fb8f32f26b663fbfa98d09485aeb5c02e419c04d3443509721b47fb1c5af8d3ef4ffd87a271f5a20c63084a9fd802925922240f9da2560006e9cb72efee25a2c170f26830c63ff3bb8fa5fe72b1cb6f8541d6339436969f8ae79bd048ca6c750cf2154f10d030aa780645100816964b1d7c5fab807a57ee0beb10335f0ae03e00ef1c7de45297fe11b688d4075b4993219544126233cdcdab01154e05e99258c0d2b7dfbee88fea300aba175d508fe5d583d023150c5fe9292d7425941c383266868e2cd463c8e9d915cc63a65cc324d2f16228c17cc0d37943130811e7a48e8c0d67c067dd751343352d0210c486827952dec6cea848aaa4488c12bcc0e4a249e97e86d5467aa7a45cabdeb175cc290a04d120c28a7f75d55e8604fad22c9277b2710afa852c21e8bd22fa8b39971bcb634e43813116859b68472c105659c32e334294434ef9c2d11a8016035a9cfaa334872471f1e982419c488a38e38731870104eeb92ea0c12f81f2a9cb6785ed7e93177387d0494ac1d6d1a58a7b5a52fb44c43ae66f2a872c56485c54a741029cb82d9c021e516673be31e0b560ccde9021edabc70988ad3fbb39ee71e064adeda1d411cebacc64597a52265607452f9a72f361373a4b4c17ff740efe803943b21531439594ac2abf651a83959f6848b2fca46395b82f288903969a30c5d4294958dfc565d5aaf5a743c8a49a9d7f0518762aa5bcc2921b1082a9ce8a79cf74c346b1a06e11ec01274eab8d9c409cfa539a3cb3266868176d2453aed64f62e84382b08db186fc402', 'brotli', '\x88c8641e6822e5e7c28f4404d2430e2229d3b6e7810ad2cbacd4a59053ceab45', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"entry":"13d37cc6f0ea49fc488fbac0f022c3f6","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"83e5aa24750ff6deb81eefef9529cefe","text":"7841a18f7c8935f20c73551250529a47"}}', NULL, false, '2026-12-25 16:59:23.123+00'),
	('0c234512-169e-89b2-8164-1216cf85ea29', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:59:26.57+00'),
	('a2c20e7a-df50-8a51-8789-9b597c38e3d6', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a202272756e6e696e672031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a202272756e6e696e672032220a', 'plain', '\xc447888f335c40d68fc5920bb64376fb9ce45f38aa823443d0f96cc0593c5818', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"aaafd84f3b1c34a366e20961074102ce"}}', NULL, false, '2026-12-25 16:59:26.57+00'),
	('b49c355b-1b8a-89ad-8dce-874c1383fc97', 23, 'lesson', 'lessons/1.1-running-1.md', '{"number":"1.1","title":"running 1","module":"Part 1"}', 'written', '\x1bf30900c4d7d63e3f46bd64f5677fa058b16ee6ba90edc0153e98fdde661156de24d984d6babb99bc7d9f56d5695c130a8d90e818a8ddbf082401ddbe13035edf86434a5f33a3e5f421d15105847df85192410cd68b0072618c6e613acb34595ce0ea4db1e7b0356543fe03a8ce5bf8af4bf7256a9e6f2f9b33fdddf0f30cada3beab74fc0ee0a9cfb916feae7fddb6290d039e1a49c88b952f9ed91006573f589883f20f74cc1bc9b1c23c885fc4dece0a67730353ada3cbe64b21e764d12ee797560318f8ddaadef95b0b9072248600872d468b7f46356f58321f1ffec7c27e0cc377c84390dc036c8d60f7d3b9db4bbf1970d8e2bdb5953b07546afcb5619f8e97c265a98c464e4943114717a6d9c790bf8593b0745044ac7e54659e5c33063473ea7778e52387ccb5e5d68101bc66d42ee7d0a5859d9c53ce2492682834c16d9a31e30e524ef294adec79966807e5f9b4214fa31ea73958b1fdce5a6866aad0981e1b1b6a0734d553522548b441164850e51c1de6559bc7da48e6e2d81d70dca275da888a32f495e440eb380d730fc228ad559aa490594939391e7d6a029af9376c217e318822d67e26b6687f1670851c82b34c0938d58e89c20352166b331db87e48bb41981f5f9aae05c2f3b332ff74a5d2e594ea1d8dce5cc7009224b029a25d4ae9ee169be5dba229988a338ba12cf6d36677f0dfe5528f151a5df05ed1a84e1fa45052202bb34c14b54aa08cd78ac494d775fae163ef726bc939dd4a59a798bd93840e3c68267decffb1a8347484f05962e5964d9841b2c41e4eeb5d0fb6bc2b58e38363ac131bb7db6863fa028ac5c7801489f78c963e848aa3b9a0b0599159a900e0f0594c0e0d9acafff0c1a370f69436f89d6f580c8b0be2ae8704757b1916d3189251ce1f713f9675d998b95cb11223ab4c8764e03e4259e0c829a7c6d18939acd06f9a511fb3e924c6675380ccd8275d367156a74093ad86ae4bcf89e3e68f37613f9ae3ad960fd268b08c2a1b5b75bad155e710e7e1e993ce8d3e03', 'brotli', '\x8e3273b495b94ec4e12a9468574cf0071ded73ef0dc56be9b2e96116602dca74', 'model', 'anthropic:claude-sonnet-4-6', '{"format":1,"inputs":{"entry":"0803af2c58ce16705b779dbac81d00b1","audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"notes":{"brief":"1","curriculum":"2","sources":"4f53cda18c2baa0c0354bb5f9a3ecbe5","prompt":"1","score":"100","neighbours":"a79989b9242ef79684df4601ff295e8c","text":"fcb570c09f3510bd35aeb867f6928d16"}}', NULL, false, '2026-12-25 16:59:36.655+00'),
	('416fc3a2-b78c-8801-8d7a-1b08cb8e9839', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:59:41.466+00'),
	('1c0fea25-2e58-8ba9-8b82-e82b3b58b5fd', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a20227175657565642031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a20227175657565642032220a', 'plain', '\x4a994a933b7f3eaf046ce2a0b8a2f4258b24b650c1949efeb68af95c03aea550', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"4db06ef1c29084d945ca2210f9912570"}}', NULL, false, '2026-12-25 16:59:41.466+00'),
	('4bae7b6e-9e72-8c0d-8003-7cce01993844', 1, 'brief', 'COURSE-BRIEF.md', '{}', 'written', '\x2320427265616420617420686f6d650a0a2323204261736963730a0a42616b696e6720676f6f6420627265616420696e20616e206f7264696e617279206b69746368656e2e0a0a23232041756469656e63650a0a4164756c74732077686f20636f6f6b2c20616e642068617665206e657665722062616b65642061206c6f61662e0a0a232320436f6e74656e7420616e642070656461676f67790a0a4576657279206c6573736f6e20656e6473207769746820736f6d657468696e6720746f2062616b652074686174206461792e0a0a232320566f6963650a0a43616c6d20616e642070726163746963616c2c206c696b6520612062616b65722073686f77696e67206120667269656e642e2053686f72742073656e74656e6365732e0a', 'plain', '\xd4f9e6078eb79e2c82c67026bb088eb7ff28b7dd2596b069d1b0ab13ccfec896', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"ba04fc0d7e7dc889443717dfb89b495d"}}', NULL, false, '2026-12-25 16:59:45.895+00'),
	('1833a85c-34f0-87a0-87f9-9ff942696bb4', 2, 'curriculum', 'curriculum.yaml', '{}', 'written', '\x7469746c653a20427265616420617420686f6d650a6d6f64756c65733a0a20202d2069643a202231220a202020207469746c653a205061727420310a202020206c6573736f6e733a0a2020202020202d2069643a2022312e31220a20202020202020207469746c653a2022696e2d7265766965772031220a2020202020202d2069643a2022312e32220a20202020202020207469746c653a2022696e2d7265766965772032220a', 'plain', '\x61690395eb6bfab1277db604ffab83dfd38b9b1f04e664e15140a3bf5410cd4f', 'import', 'a terminal on studio', '{"format":1,"inputs":{},"notes":{"text":"49abc38f724d32187316a25ddfab07d9"}}', NULL, false, '2026-12-25 16:59:45.895+00');


INSERT INTO public.run VALUES
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', '01a2ae23-220e-7038-98df-25d0d42ee19f', 5, 'course', 'anthropic', 'completed', 'verify', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":8,"revisions":2,"onlyLessons":false,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"513ec006-0758-872d-80b1-e1430272e984","base":0,"path":"lessons/1.1-completed-1.md"},{"kind":"lesson","id":"1.2","documentId":"9648b345-91f4-80fd-8701-a4059ad6e6fe","base":0,"path":"lessons/1.2-completed-2.md"},{"kind":"quiz","id":"1","documentId":"6db646c9-98b8-88c4-8a8d-2457c14d1a83","base":0,"path":"assessments/quiz-1-part-1.yaml"},{"kind":"project","id":"project","documentId":"8cef6bbb-28d3-8de8-8870-043d120c92a0","base":0,"path":"assessments/final-project.md"}]}', 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:57:50.024+00', '2026-12-25 16:57:58.351+00', '2026-12-25 16:57:58.627+00', NULL),
	('01a2ae23-967a-74b5-9218-38f449a98186', '01a2ae23-9334-762c-89d4-0836082425fd', 5, 'course', 'anthropic', 'completed', 'verify', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"f89e9241-57c5-8a0d-89aa-88d59bfd2c64","base":0,"path":"lessons/1.1-restored-1.md"},{"kind":"lesson","id":"1.2","documentId":"b5494d63-bba0-882e-89e6-ac335ac3c59c","base":0,"path":"lessons/1.2-restored-2.md"}]}', 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:58:17.599+00', '2026-12-25 16:58:21.652+00', '2026-12-25 16:58:21.881+00', NULL),
	('01a2ae23-c2c4-763b-95a1-a9165c493b16', '01a2ae23-9334-762c-89d4-0836082425fd', 31, 'course', 'anthropic', 'paused', 'lessons', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":true,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"f89e9241-57c5-8a0d-89aa-88d59bfd2c64","base":0,"path":"lessons/1.1-restored-1.md"},{"kind":"lesson","id":"1.2","documentId":"b5494d63-bba0-882e-89e6-ac335ac3c59c","base":0,"path":"lessons/1.2-restored-2.md"}]}', 1, NULL, 'restored', 'Went back to checkpoint 14.', NULL, NULL, NULL, 0, '01a2ae23-967a-74b5-9218-38f449a98186', 22, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:58:28.94+00', '2026-12-25 16:58:28.94+00', NULL, NULL),
	('01a2ae23-6340-7326-94a7-36e2c1b19ce2', '01a2ae23-5f2d-77b9-b436-46084c580bc1', 5, 'course', 'anthropic', 'waiting', 'lessons', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"d229dd0f-3025-81d8-8a83-02955d96d65c","base":0,"path":"lessons/1.1-over-budget-1.md"},{"kind":"lesson","id":"1.2","documentId":"be2601bb-8815-8bf0-8506-a85857b80630","base":0,"path":"lessons/1.2-over-budget-2.md"}]}', 1, 100, 'budget', 'The budget of $0.0001 has $0.0001 left, and the next call could cost up to $0.14.', NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:58:04.484+00', '2026-12-25 16:58:06.773+00', NULL, NULL),
	('01a2ae23-7b83-7392-acf6-85515d960c07', '01a2ae23-788e-72a8-838f-c7e69c6c2299', 3, 'course', 'demo', 'waiting', 'curriculum', '{"format":1,"model":{"provider":"demo","name":"demo","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":8,"revisions":2,"onlyLessons":false,"autoApprove":false,"review":false,"reviewStudents":3,"reviewRounds":2},"position":2,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":{"base":0},"tasks":null}', 1, NULL, 'answer', 'The curriculum is ready, and waiting for approval.', NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:58:10.704+00', '2026-12-25 16:58:12.808+00', NULL, NULL),
	('01a2ae23-d546-758a-ae35-147d63219d85', '01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 5, 'course', 'anthropic', 'failed', 'lessons', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"d127fe42-b257-8a7f-8737-8c3c59d2b09f","base":0,"path":"lessons/1.1-failed-1.md"},{"kind":"lesson","id":"1.2","documentId":"d3f4f693-3565-8ba9-8d73-deda58358d3d","base":0,"path":"lessons/1.2-failed-2.md"}]}', 1, NULL, 'rejected', 'Lesson 1.2 failed: The model provider at 127.0.0.1:44363 turned the request down. It said: prompt is too long', NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:58:33.685+00', '2026-12-25 16:58:36.474+00', NULL, NULL),
	('01a2ae23-f16c-7078-9d81-c250ab10b1bf', '01a2ae23-eed6-77be-9a97-7413fbc0b11f', 5, 'course', 'anthropic', 'cancelled', 'lessons', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"3399f4e6-b02f-8a70-8afa-526e6a3bd708","base":0,"path":"lessons/1.1-cancelled-1.md"},{"kind":"lesson","id":"1.2","documentId":"0b6ad0f0-a9f2-85b5-81af-b911f8ca5160","base":0,"path":"lessons/1.2-cancelled-2.md"}]}', 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:58:40.878+00', '2026-12-25 16:59:00.36+00', NULL, NULL),
	('01a2ae24-17bf-7077-9b00-9c30d60bd8fc', '01a2ae24-121e-72cd-85fb-5d3cc076e598', 5, 'course', 'anthropic', 'superseded', 'lessons', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"f74065c7-9491-80e4-8bb5-5b7bfe5ea52f","base":0,"path":"lessons/1.1-superseded-1.md"},{"kind":"lesson","id":"1.2","documentId":"92f526ec-d025-8d6a-80cf-c03cf9ed6008","base":0,"path":"lessons/1.2-superseded-2.md"}]}', 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:58:50.699+00', '2026-12-25 16:59:04.901+00', NULL, NULL),
	('01a2ae24-4f86-7124-83ce-fcdd92df7a19', '01a2ae24-121e-72cd-85fb-5d3cc076e598', 28, 'course', 'anthropic', 'failed', 'lessons', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":26,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"f74065c7-9491-80e4-8bb5-5b7bfe5ea52f","base":23,"path":"lessons/1.1-superseded-1.md"},{"kind":"lesson","id":"1.2","documentId":"92f526ec-d025-8d6a-80cf-c03cf9ed6008","base":0,"path":"lessons/1.2-superseded-2.md"}]}', 1, NULL, 'rejected', 'Lesson 1.2 failed: The model provider at 127.0.0.1:44363 turned the request down. It said: prompt is too long', NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:59:04.975+00', '2026-12-25 16:59:08.21+00', NULL, NULL),
	('01a2ae24-6cbc-711b-8fa1-b0231d951f96', '01a2ae24-68cf-77d9-950d-3773c8039a6a', 5, 'course', 'anthropic', 'paused', 'lessons', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"51396794-8032-8036-8c7d-ed17bc623ae2","base":0,"path":"lessons/1.1-paused-1.md"},{"kind":"lesson","id":"1.2","documentId":"6548efc2-bf1d-8af8-853d-e79ba743bbed","base":0,"path":"lessons/1.2-paused-2.md"}]}', 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:59:12.448+00', '2026-12-25 16:59:17.068+00', NULL, NULL),
	('01a2ae24-a5e9-7629-873a-4997b938f934', '01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 5, 'course', 'anthropic', 'running', 'lessons', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"b49c355b-1b8a-89ad-8dce-874c1383fc97","base":0,"path":"lessons/1.1-running-1.md"},{"kind":"lesson","id":"1.2","documentId":"7c90c95b-89a1-8c1b-8446-f4de07d2c873","base":0,"path":"lessons/1.2-running-2.md"}]}', 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:59:27.084+00', '2026-12-25 16:59:32.527+00', NULL, NULL),
	('01a2ae24-8e0d-75e8-945b-be53445ca08c', '01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 5, 'course', 'anthropic', 'running', 'lessons', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"3d209290-3ad0-8cd2-8efb-5940711fd3d7","base":0,"path":"lessons/1.1-interrupted-1.md"},{"kind":"lesson","id":"1.2","documentId":"8b31e911-ec6f-8e4a-8b63-d64db0e6a87f","base":0,"path":"lessons/1.2-interrupted-2.md"}]}', 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:59:20.975+00', '2026-12-25 16:59:21.028+00', NULL, NULL),
	('01a2ae24-e140-7389-b2af-9213ef3783b2', '01a2ae24-ddd1-75e5-9d91-142507fbf88d', 5, 'course', 'anthropic', 'queued', 'start', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":false,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"1fee9f45-eb7a-81c3-8fd6-c0226d74580e","base":0,"path":"lessons/1.1-queued-1.md"},{"kind":"lesson","id":"1.2","documentId":"d0809362-72a4-8cd8-80fe-d37bb118819c","base":0,"path":"lessons/1.2-queued-2.md"}]}', 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:59:42.276+00', '2026-12-25 16:59:42.276+00', NULL, NULL),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', '01a2ae25-586a-7308-b40f-c9062c2d4bd3', 1, 'interview', 'anthropic', 'running', 'talk', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"input":{"topic":"mid-flight","rounds":4},"phases":["talk","publish"],"file":"interview.ts"}', 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 17:00:13.072+00', '2026-12-25 17:00:13.32+00', NULL, NULL),
	('01a2ae24-f282-70be-9644-275225d2eedc', '01a2ae24-ef08-769a-9a14-1b96d6c877df', 5, 'course', 'anthropic', 'running', 'lessons', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"options":{"concurrency":1,"revisions":2,"onlyLessons":true,"autoApprove":true,"review":true,"reviewStudents":3,"reviewRounds":2},"position":4,"brief":{"audience":"7f01b70547627890fba0c8d631a38f51","voice":"c4decdeb0b36945c24ece7cde6ad6dc0","pedagogy":"f01ae873d3879c1c6eda75f409576ce4","language":"12ae32cb1ec02d01eda3581b127c1fee"},"restored":false,"extract":[],"draft":null,"tasks":[{"kind":"lesson","id":"1.1","documentId":"d5a4a178-f4ca-851d-8590-b87cedf42941","base":0,"path":"lessons/1.1-in-review-1.md"},{"kind":"lesson","id":"1.2","documentId":"b3409f58-5dec-86bf-8a7e-f8747033a35f","base":0,"path":"lessons/1.2-in-review-2.md"}]}', 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:59:46.702+00', '2026-12-25 16:59:46.742+00', NULL, NULL),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', '01a2ae25-237a-74ac-ad43-33613bd3cba6', 1, 'interview', 'anthropic', 'waiting', 'publish', '{"format":1,"model":{"provider":"anthropic","name":"claude-sonnet-4-6","rates":{"input":3,"cacheRead":0.3,"cacheWrite":3.75,"output":15}},"input":{"topic":"unanswered","rounds":4},"phases":["talk","publish"],"file":"interview.ts"}', 1, NULL, 'answer', 'Publish the interview?', NULL, NULL, NULL, 0, NULL, NULL, 0, 'a terminal on studio', 'a terminal on studio', '2026-12-25 16:59:59.536+00', '2026-12-25 17:00:06.54+00', NULL, NULL);


INSERT INTO public.step VALUES
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 1, 8, '/phase:sources', '5fb742cc7c4ef92aed4a91cb9d0ac728', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 522, '2026-12-25 16:57:51.864+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 2, 10, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 138, '2026-12-25 16:57:52.088+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 3, 11, '/phase:brief', '5fb742cc7c4ef92aed4a91cb9d0ac728', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 279, '2026-12-25 16:57:52.444+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 4, 13, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 166, '2026-12-25 16:57:52.653+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 5, 14, '/phase:curriculum', '5fb742cc7c4ef92aed4a91cb9d0ac728', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 151, '2026-12-25 16:57:52.869+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 6, 16, '/milestone:curriculum_approval', 'c3a310bc2a4f31ef2a14e578090bcd65', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 122, '2026-12-25 16:57:53.036+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 7, 17, '/phase:lessons', '5fb742cc7c4ef92aed4a91cb9d0ac728', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 222, '2026-12-25 16:57:53.336+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 8, 21, '/document:513ec006-0758-872d-80b1-e1430272e984@0/write', '3dfd74a31463807a3d7723f9e2137d41', NULL, 'brotli', '\x023d5f3e9e557ace91ddb8bbecbeff97406357d637834561c0181d4cfa2206f9', 1, 1451, '2026-12-25 16:57:54.92+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 9, 23, '/document:9648b345-91f4-80fd-8701-a4059ad6e6fe@0/write', 'bd475e790018725b48f6e49883fcca29', NULL, 'brotli', '\xe13ec8ce1ff084d0c3edfe6f68e506a735e5ad3efc89a2d99446aa036c3da59a', 1, 2138, '2026-12-25 16:57:55.66+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 10, 24, '/document:513ec006-0758-872d-80b1-e1430272e984@0', '859fb1ed253e0b56c96e924501ab1804', NULL, 'plain', '\x9fd819301da8c1a3e9f4dbdc56a9cd44a0e8220d438484388c7e5b3b7de45462', 1, 2687, '2026-12-25 16:57:56.111+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 11, 26, '/document:9648b345-91f4-80fd-8701-a4059ad6e6fe@0', '90b96fc34d6ddbe88a0c3fb0a67750ad', NULL, 'plain', '\x951e2d138cf7618330dcd952358afb910b79a13777e03d5a00f93ee0b526797a', 1, 3023, '2026-12-25 16:57:56.524+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 12, 28, '/phase:assessments', '5fb742cc7c4ef92aed4a91cb9d0ac728', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 176, '2026-12-25 16:57:56.734+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 13, 32, '/document:8cef6bbb-28d3-8de8-8870-043d120c92a0@0/write', '40b445e2fd5723a786358dbac914a4cd', NULL, 'plain', '\xb5ab051fb42f905c05fc2b6a3f65f76f4b8e6517fb8531ee90f27e787229d645', 1, 520, '2026-12-25 16:57:57.335+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 14, 34, '/document:6db646c9-98b8-88c4-8a8d-2457c14d1a83@0/write', '6c7c780fd8016bcefeff3dc1e1000faa', NULL, 'brotli', '\x945093c6f7944e95540967124c551d8ba4c6c591130b0a1e4be570213858189e', 1, 562, '2026-12-25 16:57:57.405+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 15, 35, '/document:8cef6bbb-28d3-8de8-8870-043d120c92a0@0', 'b7c32836514707ddff47c433a8acc211', NULL, 'plain', '\xdfea7daa76819b2f8b43e3298b271ff06d55a192a801554a7ccbcf4af876b453', 1, 749, '2026-12-25 16:57:57.572+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 16, 37, '/document:6db646c9-98b8-88c4-8a8d-2457c14d1a83@0', 'cfcf644e077e10903a8998ce1956d0c9', NULL, 'plain', '\x6645f11519ee003cac8f0ef01b873e8a7f6441213362e35deea23358b9145cf7', 1, 967, '2026-12-25 16:57:57.816+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 17, 39, '/outline', '69380c823f08f7a7e86f4b5a301b3392', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 131, '2026-12-25 16:57:57.978+00'),
	('01a2ae23-2ac1-71f3-8c3a-0869d502c71f', 1, 18, 41, '/phase:verify', '5fb742cc7c4ef92aed4a91cb9d0ac728', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 192, '2026-12-25 16:57:58.197+00'),
	('01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 1, 8, '/phase:sources', '1ebc79a749baaaef39ffbf4eaa3e4705', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 251, '2026-12-25 16:58:05.499+00'),
	('01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 2, 10, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 114, '2026-12-25 16:58:05.639+00'),
	('01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 3, 11, '/phase:brief', '1ebc79a749baaaef39ffbf4eaa3e4705', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 184, '2026-12-25 16:58:05.88+00'),
	('01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 4, 13, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 173, '2026-12-25 16:58:06.097+00'),
	('01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 5, 14, '/phase:curriculum', '1ebc79a749baaaef39ffbf4eaa3e4705', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 102, '2026-12-25 16:58:06.249+00'),
	('01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 6, 16, '/milestone:curriculum_approval', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 67, '2026-12-25 16:58:06.349+00'),
	('01a2ae23-6340-7326-94a7-36e2c1b19ce2', 1, 7, 17, '/phase:lessons', '1ebc79a749baaaef39ffbf4eaa3e4705', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 178, '2026-12-25 16:58:06.565+00'),
	('01a2ae23-7b83-7392-acf6-85515d960c07', 1, 1, 6, '/phase:sources', '1a2e831671137f10668aafd052514066', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 289, '2026-12-25 16:58:11.608+00'),
	('01a2ae23-7b83-7392-acf6-85515d960c07', 1, 2, 8, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 68, '2026-12-25 16:58:11.704+00'),
	('01a2ae23-7b83-7392-acf6-85515d960c07', 1, 3, 9, '/phase:brief', '1a2e831671137f10668aafd052514066', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 109, '2026-12-25 16:58:11.841+00'),
	('01a2ae23-7b83-7392-acf6-85515d960c07', 1, 4, 11, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 211, '2026-12-25 16:58:12.112+00'),
	('01a2ae23-7b83-7392-acf6-85515d960c07', 1, 5, 12, '/phase:curriculum', '1a2e831671137f10668aafd052514066', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 122, '2026-12-25 16:58:12.275+00'),
	('01a2ae23-7b83-7392-acf6-85515d960c07', 1, 6, 15, '/document:01707cf8-dcb9-80d2-8e21-788546f9c843@0/draft', 'ab55b1551d376cd8a6caae3da0adedb6', '\x1bf20600c48ab5a5bab3198fd7b028d65ed460e89aa80fc01d5441d118bd4aa007c231ee5e6884d34d658c3276f98c62a2a4f4125765e1e780b2b06d8047e10983c3f668704517ab86a2cc1b70f51aae2811ad8ecafb730a3f51d6a556ebb9f83f547815959115ae97829d0d0bc50ade862b2604763582508e204723456f0480582b0325ea59e9bc8e721b1ef010a9ca684e826befd5135c97e0e56e83940908dc475ba086e7146d8121ae356da86187a68b72c72bdb31813b91968ab6a2dbd513c25b94772d9bd5fef05fc550fb861e126f4241cd7d9b318df83dfcf2470c459d7817b69e81b713edf9e3cfda72dac8f1c435443b6ce4437f8754cc16309bd10ab0365689fac837b91f2f86fc9d003c6cf0132e0f2997ede037231ac08dd6c4c350011a857290f907', 'brotli', '\x51e4a079b09262e89327f36f7083568fbb0951ecd97360868986b62fe8598ba8', 1, 187, '2026-12-25 16:58:12.496+00'),
	('01a2ae23-7b83-7392-acf6-85515d960c07', 1, 7, 16, '/document:01707cf8-dcb9-80d2-8e21-788546f9c843@0', 'c904c349bf41218e26eb8a2b9ec7bddd', '\x7b22646f63756d656e744964223a2230313730376366382d646362392d383064322d386532312d373838353436663963383433222c22706f736974696f6e223a31377d', 'plain', '\x4161b9ec089081f311739ba4d7ad14f58b2b08032887d1b0c840b4f2da4ac8d2', 1, 340, '2026-12-25 16:58:12.656+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 1, 8, '/phase:sources', 'b45d482e386025e154fd6f3ff3f547c3', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 200, '2026-12-25 16:58:18.441+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 2, 10, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 60, '2026-12-25 16:58:18.533+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 3, 11, '/phase:brief', 'b45d482e386025e154fd6f3ff3f547c3', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 222, '2026-12-25 16:58:18.791+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 4, 13, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 173, '2026-12-25 16:58:19.005+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 5, 14, '/phase:curriculum', 'b45d482e386025e154fd6f3ff3f547c3', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 112, '2026-12-25 16:58:19.139+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 6, 16, '/milestone:curriculum_approval', 'c3a310bc2a4f31ef2a14e578090bcd65', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 75, '2026-12-25 16:58:19.241+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 7, 17, '/phase:lessons', 'b45d482e386025e154fd6f3ff3f547c3', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 128, '2026-12-25 16:58:19.408+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 8, 20, '/document:f89e9241-57c5-8a0d-89aa-88d59bfd2c64@0/write', '5c93169bdc5923073b4044877e5081de', NULL, 'brotli', '\x09e114e1e21d1412760e9bd97010b6a497e52007caeb2627a12e5ed41d0a8066', 1, 932, '2026-12-25 16:58:20.44+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 9, 21, '/document:f89e9241-57c5-8a0d-89aa-88d59bfd2c64@0', 'b815a93f1ebc5b68581d69b60c9be2e7', NULL, 'plain', '\xe40aeedf124deedac3013429babcd3ae11f42b95d4bbe66bef86884b6b6ce3e7', 1, 1294, '2026-12-25 16:58:20.767+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 10, 24, '/document:b5494d63-bba0-882e-89e6-ac335ac3c59c@0/write', 'ab2bec6a50001651e51d9609f3c93600', NULL, 'brotli', '\xe0b8c1ed2e05823ba49eb36ceab259963b8241957b93c15051a2e5736c517952', 1, 345, '2026-12-25 16:58:21.131+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 11, 25, '/document:b5494d63-bba0-882e-89e6-ac335ac3c59c@0', '32f429566399a67f77a3d3025be8bd8f', NULL, 'plain', '\xa8c524a518cfaece144791ed63c8ae53f39215241b7016d03bd41600f3cd9e89', 1, 587, '2026-12-25 16:58:21.38+00'),
	('01a2ae23-967a-74b5-9218-38f449a98186', 1, 12, 27, '/phase:verify', 'b45d482e386025e154fd6f3ff3f547c3', NULL, 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 117, '2026-12-25 16:58:21.539+00'),
	('01a2ae23-d546-758a-ae35-147d63219d85', 1, 1, 8, '/phase:sources', '112e4ac65a294a394cef346b1cac3675', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 154, '2026-12-25 16:58:34.264+00'),
	('01a2ae23-d546-758a-ae35-147d63219d85', 1, 2, 10, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 42, '2026-12-25 16:58:34.328+00'),
	('01a2ae23-d546-758a-ae35-147d63219d85', 1, 3, 11, '/phase:brief', '112e4ac65a294a394cef346b1cac3675', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 113, '2026-12-25 16:58:34.451+00'),
	('01a2ae23-d546-758a-ae35-147d63219d85', 1, 4, 13, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 142, '2026-12-25 16:58:34.628+00'),
	('01a2ae23-d546-758a-ae35-147d63219d85', 1, 5, 14, '/phase:curriculum', '112e4ac65a294a394cef346b1cac3675', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 102, '2026-12-25 16:58:34.773+00'),
	('01a2ae23-d546-758a-ae35-147d63219d85', 1, 6, 16, '/milestone:curriculum_approval', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 49, '2026-12-25 16:58:34.852+00'),
	('01a2ae23-d546-758a-ae35-147d63219d85', 1, 7, 17, '/phase:lessons', '112e4ac65a294a394cef346b1cac3675', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 67, '2026-12-25 16:58:34.938+00'),
	('01a2ae23-d546-758a-ae35-147d63219d85', 1, 8, 20, '/document:d127fe42-b257-8a7f-8737-8c3c59d2b09f@0/write', '56eec44d1ef3b937a57f9c2bf173830d', '\x1b460a00c4379dfeb4be336b20bfd6a94fb5e88ca05b7c5b4eba6f3fa6b65761e50b8d590151921f3996935593139a94990e51edfec508107276dd4c2ecdbb0fcc9149b0f0dadf9b5feecb3d550cc75378bc0ecf96ba2e60f001a01f008eebb5c3547c9bc184a00f0060b8d89fb09f03c81072720a5d74b6b2b425d4dea5ce9afe7e65083193bf0f24eae2ba0319c6f349822ba10e2ee83188bf58ea0a15693f401c0fd2f04d566f359e33e01061743afcba8f7ae7e712419ebd73e49a2aa95ffe108e0cea6ed098cf4120aa9365a545ec703fedb1ab66c31ebc506e18abfd2cc2f31fa4ac04ea00ed3e2a0fe1edfb093633dc8bb4b87ab6cc2e3ee1e1001e0f7a52c61164a5f1a50c438c8d06105416928ec024526044dfd582825a2f32959f46a5ecd393472905f8343b417abe63a7082dabadf8619914caae5e83f502696d2395573f9cc172f29d5bad9c9dd269429b2c4ea60e3ac14ee19378e38e55acf78626a25e85230792ee8c69e036dbc512b66d67ea50851647b7136c65104f1dcb9684b4ec420eb9895d66294ed7c740ad11920c89910899bace12e3b2aa6cf6e6469b62f92dde499e4d1e9c57f55b201cd04af9319d69869059314aa88d5b4d46de185cc2065d602861193ca6b51085cb9e9df9ee9686b01375ea3a9c32939c0c9e8df4f93fd6acb0591975906a5b01b8ec685f2f2a23b794cce1463e16c544cf4c4abd169b72e40551fe75b6f72f87a19b8fe713a171448d735d6a5ae4159ada8066d2a044a145858dbe605f0465cae784aab8944a17ebd6ea3e22739a3fd7398da22b2d6749cbdda29836a96a91b794ced1db84cf2cb6aece7182ceda35b1be68a3af2586f4b28a5199551734c4f4f41a1eb8e8d8ea7b7e4bf15acd5107d40a59bebeb3b145044a8c45fa1e733e54aa5c5ea041462984dcca97321bb5b873a4d8f0e17363136dffd4e67a44ec061bc9ac39d3252d0e8c302eaab927852a2ad7b73a13e739a7add4e9ad749d27d975cd19711d16a75b171b38b01f247a3b21858d2d9933b37c282a318d1b4bfff8e5ccc8f49273678e0c39adbc0cb53db21dc59cd320ceb1a63be99e5903', 'brotli', '\xe31d9335f27ec13fcfe8869a1dffd6e5e33d90d242cfa1006878a1a26f6ce315', 1, 921, '2026-12-25 16:58:35.894+00'),
	('01a2ae23-d546-758a-ae35-147d63219d85', 1, 9, 21, '/document:d127fe42-b257-8a7f-8737-8c3c59d2b09f@0', '0beb114e661a105c97ddf9a5cffd1b2f', '\x7b22646f63756d656e744964223a2264313237666534322d623235372d386137662d383733372d386333633539643262303966222c22706f736974696f6e223a32327d', 'plain', '\x18aa8129a52a8bc1c89ee52938d7ef35f4f39575795d6f6eeeedefff1cb096c0', 1, 1268, '2026-12-25 16:58:36.227+00'),
	('01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 1, 8, '/phase:sources', '0e106cef89afbb057ce847e5bfbff59d', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 209, '2026-12-25 16:58:41.791+00'),
	('01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 2, 10, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 66, '2026-12-25 16:58:41.883+00'),
	('01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 3, 11, '/phase:brief', '0e106cef89afbb057ce847e5bfbff59d', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 143, '2026-12-25 16:58:42.08+00'),
	('01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 4, 13, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 84, '2026-12-25 16:58:42.299+00'),
	('01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 5, 14, '/phase:curriculum', '0e106cef89afbb057ce847e5bfbff59d', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 110, '2026-12-25 16:58:42.44+00'),
	('01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 6, 16, '/milestone:curriculum_approval', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 95, '2026-12-25 16:58:42.584+00'),
	('01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 7, 17, '/phase:lessons', '0e106cef89afbb057ce847e5bfbff59d', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 141, '2026-12-25 16:58:42.752+00'),
	('01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 8, 20, '/document:3399f4e6-b02f-8a70-8afa-526e6a3bd708@0/write', 'aee30b6bfa8fb6f0252845f7815f136a', '\x1b630a00c43775efb4beb3d7e61779e20941e728612bb5e4967d69afb395154e54a824ef1d6b6db572b90f5bb1751d0e89dec6a307b4ff8870869917f9fb7fdd8fdfb82de7716609ff1eb8c4e2537c8a570de358e53ae1b813e7266c3eb122b20e40ea40a4ddd83744df0ce687d498caefe357d90f6335c55e523a91934e1c8dcd3812efd3624269b0dcc75473420ea73821005c5a082db89cd1a9b54b9c13bcb619dca3dee34868402e646943a6c63881eb838a2a10b43bfda7d0c18956a2ffa5c89f386cf6414e97d3121947374e51aabe6bd9962a5203d0797beef58e7e4b062546b2de3347ec8baa265a5289e44332a8e414fe5501c7251bd472f90d0272df8efade1c0360f6c4fa813622d9b8349ef4fbd31e8b339c8bf480c4df58dd583d95c2597e25ece480090e1364c511c082123cb52ca13b48858d21c7d0186ebfe796ad1a9b3d5b689e2026d7702a599b7c4aea139191876ff46635f4d96b54c8a995ace363abfbd14901066cd59e1b83e56225a0a15b0418a626a71bedb5d49849e9d6952c0fb540777a4f694adc73fd92b39d8bf118865b055fec98358fa5197496cb22229c41bba65467a64845e24ae7c4d40869cb5207fc180e3dfe7712071a066366104a113d19b782fe9297e4b2d4aeae64a8b6b244034c52565425d2cba1d526823964a99a538b34e56890268648825f8d64258ab21a685175c5953a76ecf1ca7e3c4c83d37efe9ac6158b12729aa2cf85642a5c279bca036b90d5334d0ba40a0a13f0f15c741656d696b70ea769f85ea8d53935b59f22e0a30941413c408d88c4fc112370b6e19c231dd55f6e1ab15f09058f3434625ccff196b48af4e548cd33455af886c1408d24cea891a724aca96592e165a60ab492e2ebfc82b4e1329302175fcec44fbcc705570307fbc977056e9b6fb48ad608843581852124ed6b79f313e12efb4b096644c451fe88fdac69ecdec727ab89eca6c8f75447cd9113ff98b4b716f50ca65538527daeae14598679dca98128295d1187ae741d5c2a8efc09e767f35e89421ec694860a75a730786dc247545179c4f42c8cc07f7c8a6ece8d52f2e0b61c456b924c6dd80a03e5920b9518d98a9562cdfd03', 'brotli', '\xb7e436abd9beb40417b95b5431087b5e48585d681faaa5701cb28fdce0a05f8a', 1, 1090, '2026-12-25 16:58:43.905+00'),
	('01a2ae23-f16c-7078-9d81-c250ab10b1bf', 1, 9, 22, '/document:3399f4e6-b02f-8a70-8afa-526e6a3bd708@0', '8ae5218e12fcab79552d6db7e7ce46e5', '\x7b22646f63756d656e744964223a2233333939663465362d623032662d386137302d386166612d353236653661336264373038222c22706f736974696f6e223a32337d', 'plain', '\xa709d8adacc8d241f270378863a4039ac113b22ab49297e630bbbbdfff667b11', 1, 1525, '2026-12-25 16:58:44.304+00'),
	('01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 1, 8, '/phase:sources', '6e7196803d9bf15f0ba739b070b2fc4f', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 236, '2026-12-25 16:58:51.638+00'),
	('01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 2, 10, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 61, '2026-12-25 16:58:51.721+00'),
	('01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 3, 11, '/phase:brief', '6e7196803d9bf15f0ba739b070b2fc4f', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 114, '2026-12-25 16:58:51.876+00'),
	('01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 4, 13, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 239, '2026-12-25 16:58:52.155+00'),
	('01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 5, 14, '/phase:curriculum', '6e7196803d9bf15f0ba739b070b2fc4f', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 91, '2026-12-25 16:58:52.293+00'),
	('01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 6, 16, '/milestone:curriculum_approval', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 50, '2026-12-25 16:58:52.355+00'),
	('01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 7, 17, '/phase:lessons', '6e7196803d9bf15f0ba739b070b2fc4f', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 70, '2026-12-25 16:58:52.445+00'),
	('01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 8, 20, '/document:f74065c7-9491-80e4-8bb5-5b7bfe5ea52f@0/write', '0bc3dd3201d0f612a741d40ccfb9be33', '\x1b8c0a00c46aeafb55bb835a4b8eb9ca550c0c5a8511e69eb9c3f17fab1ffb5542ad9cece1ded423b3ef0ef390fe90ac11c90ca1110a2a43b5fbd7062459649766fccfbd7bd36db90addfe9bb2658bc5a7f494ae06428dbefd592505cbc73d572ca76be9fad09b17c6b4eaed588328616a103b7ad6e1fbc2abc551a1a0f6dfbcba112d8c92c2630d3bbe713cba4f967c18daa5636f1a7f7bd1d774f76455e1487cec3992d9dd2b46b5737482efdc6a7f8715938ccce0630c5c2e915875671e997f18b2a43e363d78bbe37a6b3f52e04fa20ffb4a1ea5e8c9707fdc63692c2e87412803a93f8825850108fdfbab4dc9e0773df9b50b3106a1025ae9bc5a97b62e8d337dfb7485c506e72253cfcc20faac0195f160464755da8e34f06de111ed51a0746943a5e470d7d949e6bdde2d257e0d84a8d4e60080fb694385041a7352bc2b90c44bef5ed510c70062ab95926b0682a556c5e7a4ebd35bfa9e393a284286f873a5b309ddf19df4516ebe836e8d3c7c3203b29c03646665c61acfc6befc257952c74685a506d65a29c2406c757fc68e94429509c5080b08c06fc6d9f64719698d26f2560d8aa57c5f8a41adb43fa445499da130dc8fb89ea05ec2eb6b3ad1c2c0911625750da5ec1513f132d8b3361c243b42b0e1a470d02e472bb7581d427466e699b6270805b5d7f708a98c170e66b69933e96314c405aa18a4952a2cdbaba11263ee757949f05421bdcff28834bb963f3b9ccde2cf051c442ad4243e3eeadfda4199597dd6fa6a8509dcb3609fe8dce388b2bcaecf226c40e1d3732651080d095226aceb4c204c41e74d0c3b8ecf7065d0bac1102c36a60ea7c5c0b9ae3a263211379e29723a8976aba932041e29cc00b4c3d9cc964ed3072fd845067bcf4f356e871f8c8ad1e81d3683f5ed0d20a13866c9b55377d9cf6498021562b4b628056678bf8fb2d164e767b090cab6881c830a096476424722b4769e66bbe2c6daf70c11c3f9420aab1f1bb8934bf51251bed79b53926a8c58ac9c3171e333182a914fb7d3a31a15d06501fc9b9b73efd232ba2de7930d596663d80ad19796b54a4ab47aa55e73ff01', 'brotli', '\xc286f6e0cd107316fbecb523895e2f7a4d1e433eab24424119d6334768646e1d', 1, 1095, '2026-12-25 16:58:53.592+00'),
	('01a2ae24-17bf-7077-9b00-9c30d60bd8fc', 1, 9, 22, '/document:f74065c7-9491-80e4-8bb5-5b7bfe5ea52f@0', 'cc638d54d0aa1c4b8800638317884765', '\x7b22646f63756d656e744964223a2266373430363563372d393439312d383065342d386262352d356237626665356561353266222c22706f736974696f6e223a32337d', 'plain', '\x84e71f7e0ab4f403cb243163f6e1cfabff4c0973def4292b94776de5717c39d7', 1, 1623, '2026-12-25 16:58:54.113+00'),
	('01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 1, 31, '/phase:sources', 'a6f1af09eca5c1b58ec7ab98921a3688', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 215, '2026-12-25 16:59:05.913+00'),
	('01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 2, 33, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 92, '2026-12-25 16:59:06.052+00'),
	('01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 3, 34, '/phase:brief', 'a6f1af09eca5c1b58ec7ab98921a3688', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 121, '2026-12-25 16:59:06.221+00'),
	('01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 4, 36, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 59, '2026-12-25 16:59:06.296+00'),
	('01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 5, 37, '/phase:curriculum', 'a6f1af09eca5c1b58ec7ab98921a3688', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 80, '2026-12-25 16:59:06.399+00'),
	('01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 6, 39, '/milestone:curriculum_approval', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 49, '2026-12-25 16:59:06.471+00'),
	('01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 7, 40, '/phase:lessons', 'a6f1af09eca5c1b58ec7ab98921a3688', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 164, '2026-12-25 16:59:06.667+00'),
	('01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 8, 43, '/document:f74065c7-9491-80e4-8bb5-5b7bfe5ea52f@23/write', '0bc3dd3201d0f612a741d40ccfb9be33', '\x1b8c0a00c46aeafb55bb835a4b8eb9ca550c0c5a8511e69eb9c3f17fab1ffb5542ad9cece1ded423b3ef0ef390fe90ac11c90ca1110a2a43b5fbd7062459649766fccfbd7bd36db90addfe9bb2658bc5a7f494ae06428dbefd592505cbc73d572ca76be9fad09b17c6b4eaed588328616a103b7ad6e1fbc2abc551a1a0f6dfbcba112d8c92c2630d3bbe713cba4f967c18daa5636f1a7f7bd1d774f76455e1487cec3992d9dd2b46b5737482efdc6a7f8715938ccce0630c5c2e915875671e997f18b2a43e363d78bbe37a6b3f52e04fa20ffb4a1ea5e8c9707fdc63692c2e87412803a93f8825850108fdfbab4dc9e0773df9b50b3106a1025ae9bc5a97b62e8d337dfb7485c506e72253cfcc20faac0195f160464755da8e34f06de111ed51a0746943a5e470d7d949e6bdde2d257e0d84a8d4e60080fb694385041a7352bc2b90c44bef5ed510c70062ab95926b0682a556c5e7a4ebd35bfa9e393a284286f873a5b309ddf19df4516ebe836e8d3c7c3203b29c03646665c61acfc6befc257952c74685a506d65a29c2406c757fc68e94429509c5080b08c06fc6d9f64719698d26f2560d8aa57c5f8a41adb43fa445499da130dc8fb89ea05ec2eb6b3ad1c2c0911625750da5ec1513f132d8b3361c243b42b0e1a470d02e472bb7581d427466e699b6270805b5d7f708a98c170e66b69933e96314c405aa18a4952a2cdbaba11263ee757949f05421bdcff28834bb963f3b9ccde2cf051c442ad4243e3eeadfda4199597dd6fa6a8509dcb3609fe8dce388b2bcaecf226c40e1d3732651080d095226aceb4c204c41e74d0c3b8ecf7065d0bac1102c36a60ea7c5c0b9ae3a263211379e29723a8976aba932041e29cc00b4c3d9cc964ed3072fd845067bcf4f356e871f8c8ad1e81d3683f5ed0d20a13866c9b55377d9cf6498021562b4b628056678bf8fb2d164e767b090cab6881c830a096476424722b4769e66bbe2c6daf70c11c3f9420aab1f1bb8934bf51251bed79b53926a8c58ac9c3171e333182a914fb7d3a31a15d06501fc9b9b73efd232ba2de7930d596663d80ad19796b54a4ab47aa55e73ff01', 'brotli', '\xc286f6e0cd107316fbecb523895e2f7a4d1e433eab24424119d6334768646e1d', 1, 665, '2026-12-25 16:59:07.414+00'),
	('01a2ae24-4f86-7124-83ce-fcdd92df7a19', 3, 9, 44, '/document:f74065c7-9491-80e4-8bb5-5b7bfe5ea52f@23', 'cc638d54d0aa1c4b8800638317884765', '\x7b22646f63756d656e744964223a2266373430363563372d393439312d383065342d386262352d356237626665356561353266222c22706f736974696f6e223a34357d', 'plain', '\x8eade31926b42d264f2f5fee56a8e309ce0cdd072242ac9f962a6c29a8db0df9', 1, 995, '2026-12-25 16:59:07.728+00'),
	('01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 1, 8, '/phase:sources', 'fead87c7da7828840e94d9b4be770879', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 254, '2026-12-25 16:59:13.292+00'),
	('01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 2, 10, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 41, '2026-12-25 16:59:13.351+00'),
	('01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 3, 11, '/phase:brief', 'fead87c7da7828840e94d9b4be770879', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 54, '2026-12-25 16:59:13.42+00'),
	('01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 4, 13, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 55, '2026-12-25 16:59:13.491+00'),
	('01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 5, 14, '/phase:curriculum', 'fead87c7da7828840e94d9b4be770879', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 132, '2026-12-25 16:59:13.636+00'),
	('01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 6, 16, '/milestone:curriculum_approval', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 78, '2026-12-25 16:59:13.746+00'),
	('01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 7, 17, '/phase:lessons', 'fead87c7da7828840e94d9b4be770879', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 88, '2026-12-25 16:59:13.847+00'),
	('01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 8, 21, '/document:51396794-8032-8036-8c7d-ed17bc623ae2@0/write', 'dccf2e1cdb7a7b2d0a523a717cddfb50', '\x1b550a00c44c1d4eeb9fb39671e209c1e77cc2526acb2d9bb5f7f7e5778226245a324976436faa57c9e4728f568d6290080b0ee3700a732b8c85f6530b7db45c34994cc6fd88e7d4affbf9a4db720526dfd5ef587c9227b96a8864f4e53746fb56181119fc3024ac2c19c3b28c5bf85f4aa722174cec243fccc1dc3746ebe90758369de2172bf044b9e2c281eecc7455f809fceea5d9c7a43986f3fd2fb502dcfaab6bd2e6fcbd581438523fb80ed11cc53289119c806c2532019811a4a425e8c43344cadf0e7f5fc2b2212c7cc261fc66a2d9b9cf83b553d6fbe8f7f023b727d7fbdab766f848f8faaee1217f458f96c761d083680dd3894fdf734bc34d59348a642a0eef69f664efd238a5ef970b2ccee15cb577c8b7061c0277ff11917a5a6898a0c2f0aa9028196320524f77b199329184228e604a596e55ac8181b0b548a78c0a19e9bdf6a9b137a5b74c5fd996c6362db419c1fe47f9b087f4352383a6222326ec6eae2d866996487b7829ea481678173c95142cd68d7d72c2a2dc6b91a63e335ee0a4f84aa89e6b342709536a1fbcb36645ce58d56d12a3bd24ca5aef69dd98acd8985d322d94dba3c1a7662e98e5c51c5bcd093b1f28e6835e8031ac88a1d757a6084488468212f480561d4396d0acf7a4ece8e450621cb2c06427785729564665eed98bc325056bfc81970623c893502ed3473325cd29ac248f5320b444f16eeda915fb8990bef6f686e7a93e4323c95f9d6e92986ba59d2a2ca6a250370dea3b8c4f2eb6970f0ea769f8ee34e60d42a938165c2c2bd0c8cb004a7210fb46caa4c3555995eb6b5eb024b1aa33504b9c45c223877548b34ab2446635d307cdb0593bc636f3a235abb2406690b298c3a02a1927d4d540c9423b694c50f3b9f7e405ab81c17ef96916b7cd37da84d6221db359c4a20955590a4640428bf991fbbdf9ecc8ba2926317085fdc043b909b247c15f631c33599de5a19e665ad37cbfafe015ef51320eb12766091c34beb30b95c16648ebfdeaccd2ec8e4f38c4e6ac4a0999a2b0221305ab4cf091a1cab3e67a99dea5fce193b819376ac9c16d392fd6449ddab015069f4bce2615a1cdaeccaeb97f', 'brotli', '\x162d901184617d6d9d7af269489b6b4e82565e937285a0a9c4127b2d0c09bec1', 1, 775, '2026-12-25 16:59:14.645+00'),
	('01a2ae24-6cbc-711b-8fa1-b0231d951f96', 1, 9, 22, '/document:51396794-8032-8036-8c7d-ed17bc623ae2@0', '41daeed3252df7748b2a7dc5d9c2be39', '\x7b22646f63756d656e744964223a2235313339363739342d383033322d383033362d386337642d656431376263363233616532222c22706f736974696f6e223a32337d', 'plain', '\xc9fd7ce71c7a7bcf732744a6fd3325774fb762d51dd22eadd6d10f426b6f2077', 1, 1080, '2026-12-25 16:59:14.948+00'),
	('01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 1, 8, '/phase:sources', '603bf1c4c4464901b08a628138f7f83e', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 178, '2026-12-25 16:59:21.885+00'),
	('01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 2, 10, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 48, '2026-12-25 16:59:21.951+00'),
	('01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 3, 11, '/phase:brief', '603bf1c4c4464901b08a628138f7f83e', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 69, '2026-12-25 16:59:22.055+00'),
	('01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 4, 13, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 58, '2026-12-25 16:59:22.156+00'),
	('01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 5, 14, '/phase:curriculum', '603bf1c4c4464901b08a628138f7f83e', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 92, '2026-12-25 16:59:22.263+00'),
	('01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 6, 16, '/milestone:curriculum_approval', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 55, '2026-12-25 16:59:22.335+00'),
	('01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 7, 17, '/phase:lessons', '603bf1c4c4464901b08a628138f7f83e', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 44, '2026-12-25 16:59:22.392+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 16, 31, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 2', '49dbecd732854f5191e93e4a851db08a', '\x7b226b696e64223a2273747564656e74222c22706172656e74223a22656469746f72227d', 'plain', '\xc0b9a6c0c66ff5c0ab5d3a6aa0ee1a86eaa75714b0a72500ea9e9b87f965c398', 1, 0, '2026-12-25 16:59:51.004+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 18, 24, '/@agent:guest/@call:round 2/answer/@note', '4', '\x7b226163746976697479223a7b2274797065223a22776f726b696e67222c2273746570223a22616e73776572227d2c226368616e676573223a5b5d7d', 'plain', '\x71ce954848504a99dac11af6dc05b3e8c18af94736461d167073c3acd0b7feda', 1, 0, '2026-12-25 17:00:03.925+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 39, 49, '/@receive:answer 4', '06d4c896f17da4193a2aefbe47608339', '\x7b226d657373616765223a226236363531333366643664616533303832353633356236316535626265393063227d', 'plain', '\xaa7e4956db13cd121ad497275b2c14f08fedfe47d0fb61e7a84c316bfd6f714e', 1, 0, '2026-12-25 17:00:05.934+00'),
	('01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 8, 20, '/document:3d209290-3ad0-8cd2-8efb-5940711fd3d7@0/write', '47afa02f156d36dc789a16585e56258a', '\x1b5b0a00c4522755b523d31e5ccc55ae6258c140b691777df1dfac61b348899148c95cb21b5aebaa25b9a735894561f483700887b2e830cd9bafebd860104276679ae13ff7e63db7e332fc7df15fc5341b2b2cbff8177fd3129e5f48a9292374a0952d1543f4c17b17226ad279a8a5eaa780a15271d7ea346297cfbe93261146350524bd0054cccf876418932fdbab6d53ad438e9266197b381276de6b263dc0771a91bfaab1a43216619fcd329c04193310387d1c8cbb95227862ea3ecac03f3bfbf95788431225b5257a0399baf14b35bd509b5ec841b2c95f46d07bbf237b677f4282448652d8db85d28584421480b10e058330e3b839e32f1a522c4184491f43d9b936cefafae50ccb052e4318223a436918f157e8e5e5529aaa5f876e2ff07c432b8c11a2e492940513cc4c17bcf571354af583df28db0e11fc560830896cc0568d020a857d203c0295d1c6d3689005198cb0db6b7d91aea5f0f39398b1564dceb6dd443b49a9c550fbad1fff48ac5c1d458062574ac9b0107ed070bb3646b4f74a2d6ad7f581f4639d8a2c651c8f04c28de7cc593900e918411f6dc464686d4612a065a5286aa4a315d2d543ba2b6d6b635623b414a5421c86333b2a107a4aacb3111dca50f3c47bd7f9eab821419e20225056ebc30c6e674ffd22d5473aa511efbc72150e69947607f556338e57978a1867a0032dd3c6104698c00c5166a42a915c45ef1cd822542d81a292dfb20e21d9adfef0c034c923c61c55c5d8c3a09d986abf64b7208bff9861b5c0f13c8f3ff38ad1a814272a499d0eda777539740d5411aff172d0bc6422c3a2c63bf0d4256c3ab04bbbc6ddc63848d092a1398dc0439d1f56ace4667d9acf810fa352d6e20d15dae32cc649b70590626130d11cbd623db2b4b7fc94e3befd41a7e8ec74c7648bb257969df02c3de57027df9e72e88c1a924ea3603fc26462d235fd87719685905eb2b6cd97363226d52595713ac9e3512d4ee61a979e2f2fbdc8633a21aa8ee68c0c7ade8d75ebe84abee527eccc66fbf1cecb6a679c56fc209774dcc8d49ee87394157636ce8ce7cfdc829b42c5d1ed38f1d6c63077e54e394aaa986bf09e96afe51bee3f', 'brotli', '\x719af9181682eca2a12ae8a0831dc02ac3a9410e83c0ffedadc5a5cb9ed1ce71', 1, 532, '2026-12-25 16:59:22.95+00');
INSERT INTO public.step VALUES
	('01a2ae24-8e0d-75e8-945b-be53445ca08c', 1, 9, 22, '/document:3d209290-3ad0-8cd2-8efb-5940711fd3d7@0', 'ae406e4c1e936bf7397620f9fbdea8cd', '\x7b22646f63756d656e744964223a2233643230393239302d336164302d386364322d386566622d353934303731316664336437222c22706f736974696f6e223a32337d', 'plain', '\xa7cf3f4921746a0647bafbaf3b792aa4fc4e33b99bddfcfdb68e938c9341ad85', 1, 773, '2026-12-25 16:59:23.179+00'),
	('01a2ae24-a5e9-7629-873a-4997b938f934', 1, 1, 8, '/phase:sources', 'a8e914ce2d93915a772aefdd8486cfa0', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 288, '2026-12-25 16:59:33.809+00'),
	('01a2ae24-a5e9-7629-873a-4997b938f934', 1, 2, 10, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 110, '2026-12-25 16:59:34.104+00'),
	('01a2ae24-a5e9-7629-873a-4997b938f934', 1, 3, 11, '/phase:brief', 'a8e914ce2d93915a772aefdd8486cfa0', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 195, '2026-12-25 16:59:34.382+00'),
	('01a2ae24-a5e9-7629-873a-4997b938f934', 1, 4, 13, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 131, '2026-12-25 16:59:34.596+00'),
	('01a2ae24-a5e9-7629-873a-4997b938f934', 1, 5, 14, '/phase:curriculum', 'a8e914ce2d93915a772aefdd8486cfa0', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 110, '2026-12-25 16:59:34.735+00'),
	('01a2ae24-a5e9-7629-873a-4997b938f934', 1, 6, 16, '/milestone:curriculum_approval', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 61, '2026-12-25 16:59:34.841+00'),
	('01a2ae24-a5e9-7629-873a-4997b938f934', 1, 7, 17, '/phase:lessons', 'a8e914ce2d93915a772aefdd8486cfa0', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 186, '2026-12-25 16:59:35.069+00'),
	('01a2ae24-a5e9-7629-873a-4997b938f934', 1, 8, 21, '/document:b49c355b-1b8a-89ad-8dce-874c1383fc97@0/write', '3075676d3c34b06e9e23d4bb063295eb', '\x1b530a00c4b7a9efb4bec36b706a9ffa548b8e2f97b30c0e124937bfbdcd9eb092b7c94ca8a564b39f56d5695c130a0dcaa063a076ff22900474fbf6fcba57afb92d57e13dfec0e2537c8a571da3fdb420e9ee0c385bf06325ed18b819c1f822e9ae613accd45aece1682963ff6133991558b4a1526fe03f305d95124377bb5f8d69f68d9f6d68386af99211ef00a4f81c49c5deb5fbbb8e757f55e12891843d1ef9d37b348cc2d70a564690f9073c4695e458606fc72f663fcb19c66a0ae69a91eefc48c617689fe37d8a41b4dd6e5e6fff772aa0ccd12812317c36a2fd83aa7e1393fe78fdbdf46cc7307c832c8c8481818e28562f8d277df9a715166b9ca73430497853f5bf54ece0715f31e923e3e293938092bb3d6d674d91bf92e350253c49c63c2aea20b88eb890fc43bf9d031f11382a8dd68604bc7aecf68792fb54f46457e64022899a5e1de8aa2035aea3cc496ed3812d7482ada3d09d5664abdbcaa90f36d97ea5a9e4c057a636395636c40e688a27a74fa351871923410788f189fc4a63996b484d24cb15966a34568e2a58436b4e14616dbba1ee4028b9b5c83428eea8c4481133708d41f2ff82b5885db4a3a8a5df255bb4470db8405180769a32702a1d154508b434d66a6aa08a82168430dfff4c792893383f2df90f5f344e721aaa1ecd4f5ddb0029496093459b28ecd83bc676fa16a82d4cc68e5e31f6faf368b7f0ffe7863e0b4452f8ac6c54290709f464e8a699c8ca5b6490c7ace54205d696bf7d384df2ddaa7dda85227791b3af981e187a5406d827645677e80fe633478c96551842c2813d9c967b206ce31ea16d108eb19eacdc7cada9c90b281a8e014906de3d5af2606ab65683028f8a4d4b06009bcf6caaa8d4608ee1821be160aff9cde3b6fb46afe84d18b72d2c289d25994d6f4848787fc8fe60da786d32a37853a0519912978efd30d37a484f638e08934d6d9998fd74fb10df5b94d9ca50a93567e368462dce8daa602420ebd5be25ff179fb089cdfe14ab09c9545871e5fdae3817c962b5834f0842d0d0d97efecdcdb931cd58dc96a3685d4e531fb6825099b1d714239b5ff16bee1f', 'brotli', '\x2b6ac93d29fdcc9594afbd6450a7fb2e6c4589ef7438ac44d33f1222e9a8e7cd', 1, 726, '2026-12-25 16:59:35.933+00'),
	('01a2ae24-a5e9-7629-873a-4997b938f934', 1, 9, 22, '/document:b49c355b-1b8a-89ad-8dce-874c1383fc97@0', 'cb129d7136f63199a8382b42a88bcf37', '\x7b22646f63756d656e744964223a2262343963333535622d316238612d383961642d386463652d383734633133383366633937222c22706f736974696f6e223a32337d', 'plain', '\x29d36753158ed8543c5df09e739e2c6ef235ecc2161320c5989307e28fccf9e7', 1, 1665, '2026-12-25 16:59:36.813+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 1, 8, '/phase:sources', '1bffd08c2e9bf19f363293d1bbf12954', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 216, '2026-12-25 16:59:47.572+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 2, 10, '/milestone:folder_organization', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 63, '2026-12-25 16:59:47.661+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 3, 11, '/phase:brief', '1bffd08c2e9bf19f363293d1bbf12954', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 181, '2026-12-25 16:59:47.9+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 4, 13, '/milestone:brief_completion', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 224, '2026-12-25 16:59:48.208+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 5, 14, '/phase:curriculum', '1bffd08c2e9bf19f363293d1bbf12954', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 119, '2026-12-25 16:59:48.377+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 6, 16, '/milestone:curriculum_approval', 'c3a310bc2a4f31ef2a14e578090bcd65', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 70, '2026-12-25 16:59:48.468+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 7, 17, '/phase:lessons', '1bffd08c2e9bf19f363293d1bbf12954', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 127, '2026-12-25 16:59:48.636+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 8, 20, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/write', '8a143cb33cb1a73a48bf44a358ac424a', '\x1b500a00c43775efb4be73d63a459e7842d0394a58feb5e4967dbf3114d0d96ad6b697fc9f029163cce54aac2a2b6b2becdedc8c9b9391f9dd538d04d08e5b23bfeed3e7dc962bd089afe25f587c9227b96a1903b36049a0b9987024612b8915bdea457d7dd0c4298c59425ba26013a686132cef69390c8a8551fa40a07e20bafa19d370bb2cfc899ead71426288d3d51c1980b79676a9e5eabb8cf07051e028d2186ce2877cc71f580cc66a0a1c7a015abe62591c3c9eb60b6f650f1be9c0165a24cc22d63406adf7dd1eaddeefdf318312e32548cf80bf44e02a0411a4fbc1ce20c8e225b34a633807434e5dcc5a016053a46de917eb85008750d62f8d67faf1e5028b25ce631c224ab00a4f7ae4e65ba0710c097e69d9b0e558f44c38486cc048a4918cb2a404a5892b788a64848f2cef13b2e73d776c90ce04a7969047466cbbf4ea0ffb32c2f0a01a53f58da38bfb464d66ba4ae03f34e614a887e1ef4b178580f26c8cf5473709f681026141e579c81fe16d06f0874ec401c03ea3112489345982c123c6b059935a9953dbbe239bf530095748326c1c2aaa2351a46129196b1db3c56d1154a62101c144d55d23cbaaf064b0ee997425d82a1b9f639724dfa46379779d06177d2e0f57dcf41589842d7bccc10d5a83449cf22b705fe759941c8b276305d5e8bb280e0458a8999cbe68b0101fc827f7e81494a29098e41feea500453d854c2845241df9ac773e0bd0889398f3bb812b4bc85b0d554d58b48fa45dc3f2d6e16c367ed318f924ef08b0f69d91a0baeb70211c8f52722c12eb4439b17418089dfd40dba5b1ac2059a73cd6c031e6dafce5b9d123053e3375bad860fbe83c5953c92a62ce7b27cd8dc99b77c719119658cb10115d67836e148c8c1743d0ee0bae470ef699bf79dcb6dfe8149db5f9b80d6d4539b11f56fd73f6ab531e3a02d3744568ce4502160fecc79a26367affe8d518170c17a673ab8db47eca3b04e61ab909bbd29a1c9ed1c3a3494221affe670e822df3d5b125bfc5a76e7cfd6394990787b06096166bdb4dbaf422729271b2891d2c2bcbfa7f73736e8a158f6ecb91589be2ac0b5b61a45cb1d728c2e657fc9afb07', 'brotli', '\x249bd59c20e537fdc42df867c6a860c2e41728845206cd8c43efae6c5ebdb41e', 1, 1291, '2026-12-25 16:59:49.985+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 9, 22, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor', 'b71f0e872b8abb34b97e63ce13d424ab', '\x7b226b696e64223a22656469746f72222c22706172656e74223a22776f726b666c6f77227d', 'plain', '\x250b16db5eeb34375b4fc52df5656bf8e7da9cd81e1f815df71542cea14d3953', 1, 0, '2026-12-25 16:59:50.221+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 10, 23, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/cast/@note', '1', '\x7b226163746976697479223a7b2274797065223a22776f726b696e67222c2273746570223a2263617374227d2c226368616e676573223a5b5b226c6573736f6e222c5b302c225c22696e2d72657669657720315c22222c305d5d2c5b22647261667427732073636f7265222c5b302c22313030222c305d5d5d7d', 'plain', '\x36629fcb7aff6a9b7bc53cf67b771b88c0d3b81ac82a76ebcbfacb92ff25d451', 1, 0, '2026-12-25 16:59:50.251+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 11, 24, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@join:editor/@note', '1', '\x7b226163746976697479223a7b2274797065223a226a6f696e696e67222c226167656e7473223a5b22656469746f72225d7d2c226368616e676573223a5b5d7d', 'plain', '\x3b48db5e5adaa8a285356b4488a64c60ba085d9a16aae52c22cdf0c7dacc58cf', 1, 0, '2026-12-25 16:59:50.269+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 12, 27, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/cast', '56f955200f5b44e610bbc048bce2551c', '\x1b340300c44a9d55edced6b2f380eabe28a9638d7c06ba17256cd59ccac7c95879ff1b849615a0030059d9f1c0c694adad6d4bf60882fd86cb3cd5dacb55fe89e43ced89dd96693f4fd4b2424b07751a24425b9cae2c7f4dc3dc8c565a7ef48295e774a0a2e6bd6992ec7b494841312077f2d7ae553b8d530ddedc24b22ebf528d2c292700373194d7b0455339c162d79a17034cfc2621ae43c3d54a42f641e92738c480256d6c1175fc1891d4d6382083d4849b61ea0d89fcf06406cb90123e80f29eb9acbeafe2b78d298b6b0ef06735a27837cf464bbb8ca0910b97b206cdb8dd58948c2143889a98a3a0d6092fdf86ab17403cbe29e32e4b6bcc55ceb5917bc2a72235e80ae23f5fe2a0252197acd175f0f42cde240d8392c20c4b20059603d00029343c971ebd62cf11c3d49894e54bf10d157e41cbd7e2e6211f0c40dc0db21d9234ea81a2618c6deb8aadafd2ed0ba633024483123c8c2e6048e8ad79b9182edaa0fce1d6dc47fd1fbcf5b32bd7e32ae9ba4aaeeeaa075e00', 'brotli', '\xa3c3a79cf203b6a1bda80aa0915e40b6a0ecf83049f745c9680cff0dd4df0cf9', 1, 667, '2026-12-25 16:59:50.935+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 13, 28, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:author', '9a6391226075ca8ae0d7f2e6cda9750d', '\x7b226b696e64223a22617574686f72222c22706172656e74223a22656469746f72227d', 'plain', '\x6cd8b3a9d336787a0fa93999ff4720555cfe79151c6b0dde7ef1493ba8192ff4', 1, 0, '2026-12-25 16:59:50.963+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 14, 29, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 1', 'a30cd43810c4f582a253db676b32f4b5', '\x7b226b696e64223a2273747564656e74222c22706172656e74223a22656469746f72227d', 'plain', '\xc0b9a6c0c66ff5c0ab5d3a6aa0ee1a86eaa75714b0a72500ea9e9b87f965c398', 1, 0, '2026-12-25 16:59:50.984+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 15, 30, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:author/@receive:opening/@note', '1', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f72227d2c226368616e676573223a5b5b22616e737765726564222c5b302c2230222c305d5d5d7d', 'plain', '\xe1eeaf396927fef1d0fd79de677a51b0b34db0e4d68ecf532d5035fe5a53200c', 1, 0, '2026-12-25 16:59:50.987+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 17, 32, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 1/@receive:opening/@note', '1', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f72227d2c226368616e676573223a5b5b22706572736f6e61222c5b302c225c2261206c6561726e6572206f66206b696e6420315c22222c305d5d2c5b22636f6e6365726e222c5b302c225c22546865206361726566756c20626567696e6e657220736b657463686573207468697320726573756c7420616761696e737420776f726b2e20546865206b65656e2067726f75702074657374732065616368206469616772616d2061667465722070726163746963652e5c22222c305d5d2c5b2261736b6564222c5b302c2230222c305d5d5d7d', 'plain', '\x0ede3ce2ffb7bdeef14dadeb4c1a5227d94c167fdafc44ddaecaa1229fb0b929', 1, 0, '2026-12-25 16:59:51.011+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 18, 33, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 3', '8af88992e4b6db4976da0199f5283de3', '\x7b226b696e64223a2273747564656e74222c22706172656e74223a22656469746f72227d', 'plain', '\xc0b9a6c0c66ff5c0ab5d3a6aa0ee1a86eaa75714b0a72500ea9e9b87f965c398', 1, 0, '2026-12-25 16:59:51.018+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 19, 34, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 2/@receive:opening/@note', '1', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f72227d2c226368616e676573223a5b5b22706572736f6e61222c5b302c225c2261206c6561726e6572206f66206b696e6420325c22222c305d5d2c5b22636f6e6365726e222c5b302c225c225468652065616765722073747564656e74206578706c61696e73206576657279206d6574686f6420616c6f6e67736964652073747564792e205468652070726163746963616c20726561646572206578706c61696e7320616e6f74686572206d697374616b65206166746572206c756e63682e5c22222c305d5d2c5b2261736b6564222c5b302c2230222c305d5d5d7d', 'plain', '\xad21b5233d71a8629e3355b98691e157d8ac3cbc9cad858fb783c492a1457524', 1, 0, '2026-12-25 16:59:51.03+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 20, 35, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@send:opening', '0948c9813756b2751a5323ac66f85c0f', '\x7b22746f223a5b22656469746f722f617574686f72222c22656469746f722f73747564656e742031222c22656469746f722f73747564656e742032222c22656469746f722f73747564656e742033225d2c22626f6479223a225468652070617469656e7420626567696e6e657220736f727473207468697320657374696d61746520646573706974652064697363757373696f6e2e2054686520637572696f7573207475746f72207465737473206561636820726573756c7420646573706974652064697363757373696f6e2e222c22706f736974696f6e223a33357d', 'plain', '\x428360159286eb1bb71a2064c41bb5170203f572c8a591cf4f1178f7807869a0', 1, 127, '2026-12-25 16:59:51.172+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 21, 36, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 3/@receive:opening/@note', '1', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f72227d2c226368616e676573223a5b5b22706572736f6e61222c5b302c225c2261206c6561726e6572206f66206b696e6420335c22222c305d5d2c5b22636f6e6365726e222c5b302c225c225468652073746561647920706172746e657220726563616c6c732074686174207061747465726e20616761696e7374206c756e63682e205468652065616765722067726f757020636865636b7320616e6f74686572206f75746c696e6520646573706974652073747564792e5c22222c305d5d2c5b2261736b6564222c5b302c2230222c305d5d5d7d', 'plain', '\x81c5247b3b444dff42f01c932304eb2513b067d7d9d381ee52b5415a4a1dee03', 1, 0, '2026-12-25 16:59:51.201+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 22, 37, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:author/@receive:opening', '200816d4ef8df668a33ee38e3cf3f519', '\x7b226d657373616765223a226437613531326637363464333830366665396461386332666230363761626132227d', 'plain', '\x30fd95cbfd6d1f412e9469f6c181ff91744f2e75f62cf3d4c7f1a888c2e272dc', 1, 0, '2026-12-25 16:59:51.203+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 23, 38, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 1/@receive:opening', '7c878593ab6b2c604034ed63883098f3', '\x7b226d657373616765223a226437613531326637363464333830366665396461386332666230363761626132227d', 'plain', '\x30fd95cbfd6d1f412e9469f6c181ff91744f2e75f62cf3d4c7f1a888c2e272dc', 1, 0, '2026-12-25 16:59:51.224+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 24, 39, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 2/@receive:opening', '139437a0d46ced534c4d07fc1624417e', '\x7b226d657373616765223a226437613531326637363464333830366665396461386332666230363761626132227d', 'plain', '\x30fd95cbfd6d1f412e9469f6c181ff91744f2e75f62cf3d4c7f1a888c2e272dc', 1, 0, '2026-12-25 16:59:51.237+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 25, 40, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@join:editor%2Fauthor/@note', '2', '\x7b226163746976697479223a7b2274797065223a226a6f696e696e67222c226167656e7473223a5b22656469746f722f617574686f72225d7d2c226368616e676573223a5b5d7d', 'plain', '\x4151869a8d238d4df3bc5622aba65ab9c21e4de06353e4ef1a51b314b866be67', 1, 0, '2026-12-25 16:59:51.248+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 26, 41, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 3/@receive:opening', 'eaa7fe7baf65044cb35d5d0ed91031b8', '\x7b226d657373616765223a226437613531326637363464333830366665396461386332666230363761626132227d', 'plain', '\x30fd95cbfd6d1f412e9469f6c181ff91744f2e75f62cf3d4c7f1a888c2e272dc', 1, 0, '2026-12-25 16:59:51.26+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 27, 42, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:author/@call:round 1/@receive:question of student 1/@note', '2', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f722f73747564656e742031227d2c226368616e676573223a5b5d7d', 'plain', '\xcbad57e4e3b2ab8dfae6b09c25bf7a75e027dc9d7cdddfcde0e29ff47e5ca12b', 1, 0, '2026-12-25 16:59:51.269+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 28, 43, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 1/@call:round 1/ask/@note', '2', '\x7b226163746976697479223a7b2274797065223a22776f726b696e67222c2273746570223a2261736b227d2c226368616e676573223a5b5d7d', 'plain', '\xd9d5523d990c8a1de3ab073f6e536b1ad94b7d7f97ef46bb696ffb49b3e16705', 1, 0, '2026-12-25 16:59:51.28+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 29, 44, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 2/@call:round 1/@receive:question of student 1/@note', '2', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f722f73747564656e742031227d2c226368616e676573223a5b5d7d', 'plain', '\xcbad57e4e3b2ab8dfae6b09c25bf7a75e027dc9d7cdddfcde0e29ff47e5ca12b', 1, 0, '2026-12-25 16:59:51.288+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 30, 45, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 3/@call:round 1/@receive:question of student 1/@note', '2', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f722f73747564656e742031227d2c226368616e676573223a5b5d7d', 'plain', '\xcbad57e4e3b2ab8dfae6b09c25bf7a75e027dc9d7cdddfcde0e29ff47e5ca12b', 1, 0, '2026-12-25 16:59:51.292+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 31, 47, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 1/@call:round 1/ask', '0a8143d8e5d2a87e4d998fc6541537e4', '\x7b2276616c7565223a7b227175657374696f6e223a22546865206361726566756c20636f6c6c6561677565206d65617375726573206561636820657374696d6174652077697468696e2073747564792e20546865206b65656e206c6561726e657220736b6574636865732074686973206f75746c696e65206265736964652072656865617273616c2e20546865206b65656e20636f6c6c6561677565206d656173757265732074686174206f75746c696e652077697468696e20636c6173732e2057687920697320746861743f227d2c226d6f64656c223a22616e7468726f7069633a636c617564652d736f6e6e65742d342d36227d', 'plain', '\x0ff0b51d43e992a0cd8fe6a2d2eafb217d9cb0bcf959dd700adb713d06a827d4', 1, 284, '2026-12-25 16:59:51.572+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 32, 48, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 1/@call:round 1/@send:question', 'e94899b8064c79deab2cc999c5f92c9b', '\x7b22746f223a5b22656469746f722f617574686f72222c22656469746f722f73747564656e742032222c22656469746f722f73747564656e742033225d2c22626f6479223a22546865206361726566756c20636f6c6c6561677565206d65617375726573206561636820657374696d6174652077697468696e2073747564792e20546865206b65656e206c6561726e657220736b6574636865732074686973206f75746c696e65206265736964652072656865617273616c2e20546865206b65656e20636f6c6c6561677565206d656173757265732074686174206f75746c696e652077697468696e20636c6173732e2057687920697320746861743f222c22706f736974696f6e223a34387d', 'plain', '\xef9ea2155b5a0f9d26a6b992156e8b6688f357cc8c226fc43e73f453bbaed0b3', 1, 108, '2026-12-25 16:59:51.738+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 33, 49, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:author/@call:round 1/@receive:question of student 1', '427d3a0b71dd6df71369fca5b7899f4a', '\x7b226d657373616765223a226136663738643837393137643836353962343039336230396439666261363564227d', 'plain', '\x8f1885e4dd563960ee602456eab857e96c296aede3ac6f7b03f309ca0512a385', 1, 0, '2026-12-25 16:59:51.767+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 34, 50, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 2/@call:round 1/@receive:question of student 1', 'f1f67e05d1b250e1ce31805e01fe3866', '\x7b226d657373616765223a226136663738643837393137643836353962343039336230396439666261363564227d', 'plain', '\x8f1885e4dd563960ee602456eab857e96c296aede3ac6f7b03f309ca0512a385', 1, 0, '2026-12-25 16:59:51.774+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 35, 51, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 3/@call:round 1/@receive:question of student 1', '2b4b1a03953bfed4567b2a438b4d0393', '\x7b226d657373616765223a226136663738643837393137643836353962343039336230396439666261363564227d', 'plain', '\x8f1885e4dd563960ee602456eab857e96c296aede3ac6f7b03f309ca0512a385', 1, 0, '2026-12-25 16:59:51.78+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 36, 52, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 1/@call:round 1/@receive:question of student 2/@note', '3', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f722f73747564656e742032227d2c226368616e676573223a5b5d7d', 'plain', '\x07f9486b1925f6bf30872b658076da47fee7f1f889612daa6e9a7d8985309353', 1, 0, '2026-12-25 16:59:51.792+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 37, 53, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:author/@call:round 1/@receive:question of student 2/@note', '3', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f722f73747564656e742032227d2c226368616e676573223a5b5d7d', 'plain', '\x07f9486b1925f6bf30872b658076da47fee7f1f889612daa6e9a7d8985309353', 1, 0, '2026-12-25 16:59:51.804+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 38, 54, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 2/@call:round 1/ask/@note', '3', '\x7b226163746976697479223a7b2274797065223a22776f726b696e67222c2273746570223a2261736b227d2c226368616e676573223a5b5d7d', 'plain', '\xd9d5523d990c8a1de3ab073f6e536b1ad94b7d7f97ef46bb696ffb49b3e16705', 1, 0, '2026-12-25 16:59:51.812+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 39, 55, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 3/@call:round 1/@receive:question of student 2/@note', '3', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f722f73747564656e742032227d2c226368616e676573223a5b5d7d', 'plain', '\x07f9486b1925f6bf30872b658076da47fee7f1f889612daa6e9a7d8985309353', 1, 0, '2026-12-25 16:59:51.814+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 40, 57, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 2/@call:round 1/ask', '63387315bb02c2b84c92bcc90bcd161d', '\x7b2276616c7565223a7b227175657374696f6e223a225468652070726163746963616c207475746f7220736f727473206576657279206469616772616d2077697468696e20636c6173732e205468652073746561647920746561636865722074657374732065616368206d6574686f6420776974686f757420636c6173732e20546865207374656164792077726974657220636f6d70617265732065616368207061747465726e2077697468696e20776f726b2e2057687920697320746861743f227d2c226d6f64656c223a22616e7468726f7069633a636c617564652d736f6e6e65742d342d36227d', 'plain', '\x8a756a46fc12c70800e636f3e1409f3aa459535892768b90ba9b71215632e110', 1, 192, '2026-12-25 16:59:52.011+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 41, 58, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 2/@call:round 1/@send:question', '38cee8358559e5175b233d4ed9730673', '\x7b22746f223a5b22656469746f722f617574686f72222c22656469746f722f73747564656e742031222c22656469746f722f73747564656e742033225d2c22626f6479223a225468652070726163746963616c207475746f7220736f727473206576657279206469616772616d2077697468696e20636c6173732e205468652073746561647920746561636865722074657374732065616368206d6574686f6420776974686f757420636c6173732e20546865207374656164792077726974657220636f6d70617265732065616368207061747465726e2077697468696e20776f726b2e2057687920697320746861743f222c22706f736974696f6e223a35387d', 'plain', '\x9e3e871e380c06da86b0bf7cd546ac026217f97064b5f34d88a5659a6db17b35', 1, 115, '2026-12-25 16:59:52.181+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 42, 59, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:author/@call:round 1/@receive:question of student 2', '8f9c880250ce9ab601a266148b7bf499', '\x7b226d657373616765223a223835326538653536303330313565616136376537366632303837623730353031227d', 'plain', '\x61b7a9d35ef05fa3f04675da13100c04bda530b8ec262fc56f5fbc7905ac884d', 1, 0, '2026-12-25 16:59:52.214+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 43, 60, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 1/@call:round 1/@receive:question of student 2', '6337d0f732efeb0788e88f35783cde0e', '\x7b226d657373616765223a223835326538653536303330313565616136376537366632303837623730353031227d', 'plain', '\x61b7a9d35ef05fa3f04675da13100c04bda530b8ec262fc56f5fbc7905ac884d', 1, 0, '2026-12-25 16:59:52.241+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 44, 61, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 3/@call:round 1/@receive:question of student 2', '699b305d85ebe11070e23cdec344dd8c', '\x7b226d657373616765223a223835326538653536303330313565616136376537366632303837623730353031227d', 'plain', '\x61b7a9d35ef05fa3f04675da13100c04bda530b8ec262fc56f5fbc7905ac884d', 1, 0, '2026-12-25 16:59:52.312+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 45, 62, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 2/@call:round 1/@receive:question of student 3/@note', '4', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f722f73747564656e742033227d2c226368616e676573223a5b5d7d', 'plain', '\x7aff1aefcce22789caf87c46e02bd0cfd47d704c981c854d3888d0c904b1dbd2', 1, 0, '2026-12-25 16:59:52.372+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 46, 63, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:author/@call:round 1/@receive:question of student 3/@note', '4', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f722f73747564656e742033227d2c226368616e676573223a5b5d7d', 'plain', '\x7aff1aefcce22789caf87c46e02bd0cfd47d704c981c854d3888d0c904b1dbd2', 1, 0, '2026-12-25 16:59:52.392+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 47, 64, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 1/@call:round 1/@receive:question of student 3/@note', '4', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a22656469746f722f73747564656e742033227d2c226368616e676573223a5b5d7d', 'plain', '\x7aff1aefcce22789caf87c46e02bd0cfd47d704c981c854d3888d0c904b1dbd2', 1, 0, '2026-12-25 16:59:52.426+00'),
	('01a2ae24-f282-70be-9644-275225d2eedc', 1, 48, 65, '/document:d5a4a178-f4ca-851d-8590-b87cedf42941@0/@agent:editor/@agent:student 3/@call:round 1/ask/@note', '4', '\x7b226163746976697479223a7b2274797065223a22776f726b696e67222c2273746570223a2261736b227d2c226368616e676573223a5b5d7d', 'plain', '\xd9d5523d990c8a1de3ab073f6e536b1ad94b7d7f97ef46bb696ffb49b3e16705', 1, 0, '2026-12-25 16:59:52.432+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 1, 4, '/phase:talk', '7eae01fb37c99905bf416ff2245c5d6b', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 154, '2026-12-25 17:00:01.292+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 2, 6, '/@sleep:settle in/@deadline', '3368f930b45d868f1b737b019a2df040', '\x31373938323138303031333733', 'plain', '\x5d9a41e9faa2c79e708ddb4ed14a15a069735d3e8d732d6c9642122d5b2fa6bf', 1, 21, '2026-12-25 17:00:01.375+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 3, 7, '/@agent:guest', '1571595dd1a9560a4a21e1a656c7a0eb', '\x7b226b696e64223a226775657374222c22706172656e74223a22776f726b666c6f77227d', 'plain', '\x909d54339e6f4d07cf18115b9fa9856adbb1c6a5a9a7aa12048ade60c327750f', 1, 0, '2026-12-25 17:00:01.411+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 4, 8, '/@send:question 1', 'fdd15adc8ab4f3421377167478015155', '\x7b22746f223a5b226775657374225d2c22626f6479223a225175657374696f6e2031206f6e20756e616e737765726564222c22706f736974696f6e223a387d', 'plain', '\xd075b5d0d00e53807961fc0cd51200ca78f34fa9d680a785f091294c691a661f', 1, 103, '2026-12-25 17:00:01.582+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 5, 9, '/@agent:guest/@call:round 1/@receive:question/@deadline', 'adfa11251782a672355b5b90a75c5f63', '\x34373938323138303031343337', 'plain', '\x1c40d8e6f440cf0383ffe4a38e8f1b9a31d3156b763a90a49ac49ab2fd086520', 1, 40, '2026-12-25 17:00:01.636+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 6, 10, '/@receive:answer 1/@note', '1', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a226775657374227d2c226368616e676573223a5b5d7d', 'plain', '\x36c63f4c9fe8d1cb33f38b20a0a2c305ce69ec870b6a2f36eca3c054f669f8eb', 1, 0, '2026-12-25 17:00:01.65+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 7, 11, '/@agent:guest/@call:round 1/@receive:question/@note', '1', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c22756e74696c223a343739383231383030313433377d2c226368616e676573223a5b5b22616e737765726564222c5b302c2230222c305d5d5d7d', 'plain', '\x7619571e91d85a79de9e68f43899c690fccf570dc9ee6390b10b8fea653efa8f', 1, 0, '2026-12-25 17:00:01.664+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 8, 12, '/@agent:guest/@call:round 1/@receive:question', 'adfa11251782a672355b5b90a75c5f63', '\x7b226d657373616765223a223265616134333362303935643064366136313864616563316664323961616565227d', 'plain', '\xd923839bfd386185c0b5b179138842af23fa61c58e791e6d1d3704533146dceb', 1, 0, '2026-12-25 17:00:01.676+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 9, 13, '/@agent:guest/@call:round 1/answer/@note', '2', '\x7b226163746976697479223a7b2274797065223a22776f726b696e67222c2273746570223a22616e73776572227d2c226368616e676573223a5b5d7d', 'plain', '\x71ce954848504a99dac11af6dc05b3e8c18af94736461d167073c3acd0b7feda', 1, 0, '2026-12-25 17:00:01.708+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 10, 16, '/@agent:guest/@call:round 1/answer', '72d31a3105505b26a17071519904f994', '\x1b250900c44a5d56ed8edc3e71534152e28db4369f224ad8fac67e1fc9d712af93f3ddce22e6996432b38b58497826526994881bc1f273999e22e022677ecd934f9b8ba9702b4ccc3e8735bca268457fd13de9935615ae1233d6d77b8f2d614de3f86684df1069651c13bc3eff4b6654fc99a5359f51ac3ebdc0abd75ee2f7aefc006960b62d5f15bfe0c68e7d922fd172e0b7ad2dc8b87025b2bdbe97aac78af283450565b3a3fcc437382df87863b1407249df70efdd0ea563bd2f8863bcaecc9bc01f9dda4f5e7be0f7f38d8040e3f137f1f5ae4c5dfa0612591699b4fc47e6214cdcc3f91c19ac65a6fa6ba9a3601bd6b6a8e38b00041e08b4027ea994d3afb4c21b62de3041af6c0fa64c71dff84fde5e92a61043eb590806981a1cf37cfc564af2cb16619fd2309e10099c40f0686d82145376976c899d2f093f8d7f8d11d20315be91723749cec5abb54b80012689040cc286ea9a2fb90e04050cd1faca26dfc91f101bb62526c5742e59d005a6a1b69558f570be3729066d68c005600a29fdb2ec5f1d48c522ed6793a511132632d0ced40e1407e5025ae011646dc740b608aa453ceb40879948a5b2c234178fc79c745352220ddc5ec750489ad6095ddacde83ada0c3a498aac232f607140a5a70a0f08c7b8f4dcd364578ecdd829976b7494b008f4d4a69e8f85015927e8a3bb2184b4744ae664124911e56479100d8853031e39a0e8a082c8de83d1609ea811641efadeeae70bd8662064371262411d660401c7c83d9194701d23a106a4c9573014c047cf2aca26bb9359b6da4b03df89188de401265f7ba82001176210068e9c4fd87f33333379c7d15c8c686ea37fefecc58e521ce7c9ab32cf77f383f907', 'brotli', '\x0929dcff277ef02235e4cfb4c013e6519c8fa520d523824a1ca20b5cddcccfc4', 1, 1686, '2026-12-25 17:00:03.435+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 11, 17, '/@agent:guest/@call:round 1/@send:answer', '76ef3617229a33441200e8ee93c929a0', '\x1b1e0900c42c5d56ed8edc7e089b0a3bbeb1f79fa5082e61f37f8c69fe2df13a39efef869827d7dd865849782612a1a1cb32aff5bc328b414890eecdafbf5226d78ff269b1416c459e673223c4a96b1970db99543f872398a26b88ff717ad2271d06dcb4281c3d571f9644adeac36f27fc85e0d8b6db84e9fbbf1443b1dea5e2600fdc19dac7e2925c4cc4f203e486352eb92866bcd163abb41e23dba75f1b6fdb8185d9babcc5ce4781fdc17e04e57859f989df781ab778a92db09edcd744b42c795f31de17dac4780a15fbb116aa6d68e9f609fbbac1a8be989aaf657ab7cadf28a161e149f5bf7bcf84aabdabaef060b698f14ba83da01fc656ab7dfb061c7860d434f8255befbef00c1f9959c208bd7272308b6dfac6bff6f6525b7462a8390bc100758363ee8fbd514876af16b6d8168c9323811108459b9340c194d34b638f95f5c49fe79f65408ba0c237b256bb56be58b47a07186012494021aca8ce5aaf3860143044e3339b6c476b141ba62526c550752fdc0ded91d3ea58f5706faf520cd250810bc02452dabd9cbdba21158b349f55964a4c1491f674a6e58071602e20056681c6360c680ba31cc4b3cee9301c54aa5718fb62f63c27ad283191dadfae53509c3435133cb415a3eb6833c8a453a4f4c080c501959eea3c7038c6a1e7358d76e5a21676e7cb3532eab008f454dba0b585765927e823bb21846ee894cc4927a220caa5fae168e038d55e23db151d441095f7a035684d640bd40f6daff1fb1bca6620642b248e05d2cc1c04de465e139d12ae53485c0252e7050c06f0d12b15659dddc84c5bcea5826f448c5a723b93afdd54e080093130838a9c77d83599c9bb7dceb04be5fae8e21f', 'brotli', '\x8a1d1e29ec5996f3d40b000a7229090658f42e874bba4b9e8c06745d7b3f81fd', 1, 179, '2026-12-25 17:00:03.687+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 12, 18, '/@receive:answer 1', '06d4c896f17da4193a2aefbe47608339', '\x7b226d657373616765223a223835306633363536303637353731336531663833633064376435633135633838227d', 'plain', '\x28d91dffbe5653e99df478e6408bf629153557044c447eb7a3640f6d8fff505e', 1, 0, '2026-12-25 17:00:03.742+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 13, 19, '/@send:question 2', '674fcc4c293ddf63dc181c7ef4412735', '\x7b22746f223a5b226775657374225d2c22626f6479223a225175657374696f6e2032206f6e20756e616e737765726564222c22706f736974696f6e223a31397d', 'plain', '\x2ffb8a20127fed23d2ac77236641981178a079fa222c57329caad565c56aa065', 1, 61, '2026-12-25 17:00:03.849+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 14, 20, '/@agent:guest/@call:round 2/@receive:question/@deadline', 'adfa11251782a672355b5b90a75c5f63', '\x34373938323138303033373530', 'plain', '\xf838cd8c89600770f096afb849e15c3581a1ff1eb7b3496155b63002bc19df1c', 1, 30, '2026-12-25 17:00:03.88+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 15, 21, '/@receive:answer 2/@note', '2', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a226775657374227d2c226368616e676573223a5b5d7d', 'plain', '\x36c63f4c9fe8d1cb33f38b20a0a2c305ce69ec870b6a2f36eca3c054f669f8eb', 1, 0, '2026-12-25 17:00:03.89+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 16, 22, '/@agent:guest/@call:round 2/@receive:question/@note', '3', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c22756e74696c223a343739383231383030333735307d2c226368616e676573223a5b5b22616e737765726564222c5b302c2231222c305d5d5d7d', 'plain', '\x2315ee1dfab984cc2907e3e006e3e01c41c56bc1ba6f9da00eb6a99c4f9d6d5a', 1, 0, '2026-12-25 17:00:03.905+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 17, 23, '/@agent:guest/@call:round 2/@receive:question', 'adfa11251782a672355b5b90a75c5f63', '\x7b226d657373616765223a226437343634666136653835303863623137613230613730313665363461393939227d', 'plain', '\xa25c6c0e9d399dcbfdcd4f6cbbe260602afe31def97fb5787142e81b97ecf043', 1, 0, '2026-12-25 17:00:03.919+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 19, 27, '/@agent:guest/@call:round 2/answer', '62ae0aaf4fc43f8c0944711548ad643e', '\x1b090900c44a5d56ed8edc3e71536109c98db4364b16256cd65291e901883d9256975ea059ccd2aa56f7490728c800a601561a407182ce7666573501c2c4177f55e7e3eaa40a5c32a3b24f610567916d467fd13cecc31605ce121296e7f7ee351113c57c23db21030291194438db7f65046e12ce14625f9861ec61475aa4202bfc3fb112465d0efa5ffce34601b703cb4fccea4c40ec98747d113493cd6213df93716b167d596d52aaa0b7c4304022347bfad5a63a2983cc8ef5fbf5a641c1046ac8c616e01e1b249dbd0fce7b73685c8ef8036c235265cedc929c825ab2f125ecc9e944704df009524e2e203106000dcce2e7aec6bf44a947677e66b6f1203cf5054a054408e16db6806ef958d61e4ec88709a990b008106b82a77f107e4a68c52464e421b5c960f5e18a2059424674b86b23e52ac9402d669ca22bfabe6f460b6bd9c49345025ddaf8e782e8d468e94961189c41d6b5a3187481f81dc9370bd4d2f7c20ad3b08d10b451d5094eb587645399242e8030a359b6e2d0d512d4c2f2baae6d52207ab638188a9623885c6d449d65a52e2d6546bf197ad9adf9dcb4ce04c3689c25936b4bd9d5e8d401c5a7be64187be2b7e6da1434403bd8bc431d251a4a4d4d9517d857d45a71fb7c89fb50cfd68a911ae08bfcbaaaee896f677a6f154fd9bba9c0933985ceb6e600ace82e89043aefd22ee336f4c1109db6446f860b67520eb110f4fdaef73b6fe749d2f5028ad06188ba574003f9f955206698a40fe7e8ca3d634747f73eaad8903c4da0815c453db9febb2be3f6c0e37540adc0984570ff287c80d6f43d8cce7170c505db0cb73b02081df1fb9f9aa8c119f6eaa4c4a63ab8b1d127dd4b369cc6a6df6e4fd3cd74a7fe01', 'brotli', '\x6edb8a20ab3fcf38f6f80503451c5647eb5bb779025535c5be90d6a43ee338bf', 1, 623, '2026-12-25 17:00:04.588+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 20, 28, '/@agent:guest/@call:round 2/@send:answer', 'f615f4db3da2d5307f11b1f5dcd2339e', '\x1b020900c44c5d55ed8ed21ee0535361c71a6713b662fa6793964d6157589164b2f4221fc5395acd640fba50a817922654a94e2a97adde6b6b0284f1b4bffb2bd9e4e6493e2d8e886dcacb4a3e11e2d88d54b82b4c523f8503cca3f814ff63fdec9f7d55e15663c6fefad16347a44cadbf917ec78848a80609e6fb2f2f0052e29b4432f31b8cdd8da4474eb2c10f162b71d84a743feb1fb7127839f0fcc4acce44a491d9757f026fb25be8d38b346e6da22f870d6a1bf496d68cd00ccd9ebec6a94eca30b473fdc0bd2970328ea2b2b105b8c766cd57ef83ebde127b2b09bf886d48dbc2995b9293904f36be843db19e089a862f904bb688cc1400443183efbf1a7f23a59e5d0ad39b9d07e1a9cf534b224208b3b31584cce772f470423e4c488584458058133cfd9df153422b2621230fa94d06ab0f2d43b2868ce874d749ca5592815acc384557f47ddf8616d6b289278b04bab4f1cf4575b9773a91c2303883ac6b4731e802f13b926f16e9749a8415a6613b2168bded329cea17c9ae32495c006146b39cc5b2ab25a8a7e5755d974981e8d5e260285a8e2072b511759695bab49419fd66e8e56235947ee94c308cc65932b9b6945d8d4e1d507cea4be76522be7cae4d4103b493cd3bd451a2a1d4d45479817d45ad15b7cf97b80ff56c4b3152037c815f6df788f876a6f756f1944b37157832a7d0dbd61c806537269140e75dda65dc863e18a2d396e8cd70e14cca552c047d01ecfde6ed3c496a1750840e43d4bd021ac8cf9b40cc30491fced1977bc68eceee7d54b121799a4003b98a7ad2fedd55707be0751b502b306611dc3f0a1fa0357d0fa3731c5c71c136c3ed8e00424ffc3a59c962ff176cf37273b8fa07', 'brotli', '\xc9f7798935bb5fa13996e1bb18629988de11c5550275f5c377db0b9fb069da62', 1, 77, '2026-12-25 17:00:04.72+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 21, 29, '/@receive:answer 2', '06d4c896f17da4193a2aefbe47608339', '\x7b226d657373616765223a223833336432316235636338383731303330653939626336633462636138383765227d', 'plain', '\xd66f375d1d36e584e78d31242670eee70e1dc7f802c6473ffb1fec2c27c3694b', 1, 0, '2026-12-25 17:00:04.732+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 22, 30, '/@send:question 3', 'eec993c301f9a3d2e16b0a3b8edb31ed', '\x7b22746f223a5b226775657374225d2c22626f6479223a225175657374696f6e2033206f6e20756e616e737765726564222c22706f736974696f6e223a33307d', 'plain', '\x259cf33ecc77cc1ccdde46d1a43596f806833c80fccb8b78cb87d6b189960f22', 1, 53, '2026-12-25 17:00:04.812+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 23, 31, '/@agent:guest/@call:round 3/@receive:question/@deadline', 'adfa11251782a672355b5b90a75c5f63', '\x34373938323138303034373436', 'plain', '\x23b4bc13de2599843f3c7ee088a081191b525886309c6e9aedd959d4440ba2a7', 1, 13, '2026-12-25 17:00:04.829+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 24, 32, '/@receive:answer 3/@note', '3', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a226775657374227d2c226368616e676573223a5b5d7d', 'plain', '\x36c63f4c9fe8d1cb33f38b20a0a2c305ce69ec870b6a2f36eca3c054f669f8eb', 1, 0, '2026-12-25 17:00:04.831+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 25, 33, '/@agent:guest/@call:round 3/@receive:question/@note', '5', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c22756e74696c223a343739383231383030343734367d2c226368616e676573223a5b5b22616e737765726564222c5b302c2232222c305d5d5d7d', 'plain', '\x57a17007efbb4833bd13a765afe3543a91ee5c3c1d1eb5176562ebffbd930526', 1, 0, '2026-12-25 17:00:04.832+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 26, 34, '/@agent:guest/@call:round 3/@receive:question', 'adfa11251782a672355b5b90a75c5f63', '\x7b226d657373616765223a226336623033356263663431316364353032646134333839613039306161613439227d', 'plain', '\x9c8bd5403afa4cd9aee3fe6dc4aea8dab17ab76dccde786851669ff08aac32e9', 1, 0, '2026-12-25 17:00:04.844+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 27, 35, '/@agent:guest/@call:round 3/answer/@note', '6', '\x7b226163746976697479223a7b2274797065223a22776f726b696e67222c2273746570223a22616e73776572227d2c226368616e676573223a5b5d7d', 'plain', '\x71ce954848504a99dac11af6dc05b3e8c18af94736461d167073c3acd0b7feda', 1, 0, '2026-12-25 17:00:04.854+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 28, 37, '/@agent:guest/@call:round 3/answer', 'e58e5e9e896b723459172eb3e653bf1d', '\x1b0c0900c46a6a56ed0e6a3fe5a60a76196fd04a19e4e3b0b36f3fc634ff23662ab5707fdb43cc4331dfdb308b1c552c522225e206aadd5ba388e4ea1afd750f1f741757e09699987d045bc4801c32fa8be553780a4581aba8617d5c796c88820ce09d08f85eb9c3093110639bde0ec11fe55aa3e947a4230b586fa2d454bcbda835ea96384ea25c7f4d31abff13ff13312fe68cd3a63eb1b36eacca033e41fd267a30b083a16bd6d71669948d06037f5b945e86616a7a122ced093d6f4c4629bf518e9ad0984cc6d6236d581c83804e283243451f2603ed98aaa9a129f1f7ce1d1cf359db98136840d01bca7d205de844579bde734b0379eac2b866a5fb89d6c47251e127f4cab6f3cb0651c85fa49ee61b6f940dcf1579a4f19231c19084c1f90b9583f8eb0bfbf1ad4866295ce2f06fd815de0eb4030aaf554665ae8d8a1d84a34a2d6841a7f56314a14ef08ced8fab786bbd0cf81b74cfa4ceb6eaa9aa4230335e7b1e8840b82670879cb7ce87aee6033f5174fc43efd094868d59d93b474129b4833d8835276e19c73f1c13e49930beefc11a265c27f667e0be4ba01c322539031c9d380695b46cdc8979940a60f5303f8aa181f65110230e88580411747a601a4cd28484751016046ac80391214870a222deba337b42b3bd23ea73d6d2a230325defc980821301e8e759a6dabc6ac8fd673362411efcb5138731f6a20a1a89cfdac6da8032fc888c664f4ac45943c25039ee9e4e2677fe6861e7e50cf57feafb0c3c162285911793f15be61938ec8d79bc4b35a09c2187639675d4c78126222cb8a95321a43ad0483414a41ccc3817e28288d03f3e053773632c39b88b93608dc6a9f5173f482e394f3104da7c373fb87f', 'brotli', '\xf36142b30ed9044d23075c39d61c8a776d17e88fc48763e33afe3bb46b0ad521', 1, 302, '2026-12-25 17:00:05.158+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 29, 38, '/@agent:guest/@call:round 3/@send:answer', '0aff9c755732cb9b1a23923853d9a968', '\x1b050900c43775efb4be73d65fc265c28d75ce4bd84a65a965df7e8c69fe47cc546ae1feb687988762beb7611639aa582444223ad03995ab83420899f89fbfc9355d3fa64fb519b1b5f4bc4bdf0871e03a35b80d56aa1fc109b4204a8affb17d2a4fa5697023e6383aae3c0c448506f0d6047cd1dce10a2dc43ad6f747f067bbd6f0fa11fac83eac37517a1ade6fd4aab645d74d8cebaf55c3f2bffa9fd058cc39b74d1db0b31fbc8b051fa97e133d18fac1d815866bfb6994630d06feb618b32ccbd4042658da003d6fac4e69bf519f9ad0986cc6d6346d581c83804e38334343632623ed98aaa9a129f1f7ee393896c3468d0a5e10f486721f58183ad1d5a6f718e960535d18f9ac743fd1076d17157e42af9c747efb200af98b3ad3f3e08db2e1b9228f345e7256189230387fe176107fbd603fbe26c92c854b1cfe0da785b703ed80c26b9dd3986bd7cd0ec251a338b4a0f5fa719da14e30c4f6c74db28f5916fc2fba67d287ad7aaa3211cc8cd79e07a218ae09dc21e7adf3a1abf9c24f141dffd03b34a5716356ce9ca3a014dac11ec49a13b78ce31f8e09f24c18dff7600d13ae13fb3370df2550ce332539031c9d380695b46cdc8979940a60f530bf8aa381f65110230e88580411747a601a4cd28584751016046ac80391214870a222deba337b42b3bd0bd4e7aca5456164ba3e9305052702d0cfb34cb579d590fbcf66c4823cf86b971cc6b51755d0487cd636d60694f14764347b5222ce1a1286ca71f77432b9f3570c3b2f67a8ffd33c67e0b110298cbc988cdfb29781c3de98c7bb5403ca15e470cc43477d1c6822c2829b3a1542aa035d898682948319e7425c1011dafc54d22e6d7ad7604349d72797ff', 'brotli', '\x72926c985d8b5d47820ead81836250c3b5c1023c90e201cba1dcc4b899d955e6', 1, 128, '2026-12-25 17:00:05.329+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 30, 39, '/@receive:answer 3', '06d4c896f17da4193a2aefbe47608339', '\x7b226d657373616765223a226362626239663131633564303361386162333439616239303632373763616263227d', 'plain', '\x84cea989f13823e6eaf6187f698691472197ba50faef1d039e62813e674cb8dc', 1, 0, '2026-12-25 17:00:05.368+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 31, 40, '/@send:question 4', '6ba5a921b31c4b791d806dbdc0692b86', '\x7b22746f223a5b226775657374225d2c22626f6479223a225175657374696f6e2034206f6e20756e616e737765726564222c22706f736974696f6e223a34307d', 'plain', '\x82fae4c9ba885b86e59124352be1c46bd054a9093870e1a87410777568a15ead', 1, 47, '2026-12-25 17:00:05.433+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 32, 41, '/@agent:guest/@call:round 4/@receive:question/@deadline', 'adfa11251782a672355b5b90a75c5f63', '\x34373938323138303035333736', 'plain', '\xac97121cefdc4a106791b30dac2071685b17418a3fa9b4496c2466fdb9bdee9d', 1, 14, '2026-12-25 17:00:05.468+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 33, 42, '/@receive:answer 4/@note', '4', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a226775657374227d2c226368616e676573223a5b5d7d', 'plain', '\x36c63f4c9fe8d1cb33f38b20a0a2c305ce69ec870b6a2f36eca3c054f669f8eb', 1, 0, '2026-12-25 17:00:05.486+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 34, 43, '/@agent:guest/@call:round 4/@receive:question/@note', '7', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c22756e74696c223a343739383231383030353337367d2c226368616e676573223a5b5b22616e737765726564222c5b302c2233222c305d5d5d7d', 'plain', '\xe5ca12cbff2b685e26909b6de01d0be7b6095f4f8ee353932b7394007d00cc08', 1, 0, '2026-12-25 17:00:05.496+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 35, 44, '/@agent:guest/@call:round 4/@receive:question', 'adfa11251782a672355b5b90a75c5f63', '\x7b226d657373616765223a223865373466383236333136336535343236613931376165333736323166333130227d', 'plain', '\x78e2bd275a52577ae7e5079e228d4a34e029b2a0c6abef541f6748ce408977ca', 1, 0, '2026-12-25 17:00:05.508+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 36, 45, '/@agent:guest/@call:round 4/answer/@note', '8', '\x7b226163746976697479223a7b2274797065223a22776f726b696e67222c2273746570223a22616e73776572227d2c226368616e676573223a5b5d7d', 'plain', '\x71ce954848504a99dac11af6dc05b3e8c18af94736461d167073c3acd0b7feda', 1, 0, '2026-12-25 17:00:05.524+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 37, 47, '/@agent:guest/@call:round 4/answer', '4685d8a0a750095cd7a930588d564c31', '\x1b000900c44a9d55ed8edc86b8a9b0ccc38dbc369f22fa6793d6f2a17a85ab50fe20932250267b8fb642919015968d2cd49066edbb858365205fb1b15ff3e3dbe6640a5c3223d9f7b08153648de82f960f7d6851e02c2161f9fad9bd216c0eadcbf1f4537a41d4a908a744067ae12366f50160333ac3c855e52742b8c080c4f890893180da925b0955d6e8810388dd8e85753ed6d8fc5d636e99791e5652239ba9ca832b1f137b26db300024b0a3eb24f6fa70c8285c5a3f8d5ba41dc2594eb5174b321f8fa6d47129264af97d33c6af2291c7b9b18d0720714251e532e7fba656367a5215cf011103707200270ac40aeae0ac74067198913904122cd7aa17870d9758c3b05619724343c188130cf903469b6677797d2c30e082a9b504f179ec7ce2f3e1885233dc1a0276a3cbc12eb0b3722183897d0f9bae13ea5b90011741ee85d499eb64fdae7694f4dc02e615459b879c619291b3ffa6cf2d09964cb9e044722f1a001effc99c93595e32e73e6f15519f8b11a7fa85ad38118b1df975ca577cc3ba4b7945d0493cc2206fdcdc9b9471dde8e219fd18bc6d76811845c8972e040a40a8d907f73c1cd54f2032f52e39058adfc140ecfa4f71335df83de3720fb428e8494ef806d0ba6aa221ec05676881a98a5f69ad29d14298b2bd274eeb000a54444ef9e92ca026b88fd9a72e1dac8a1a47db4317c314c091142c0e5bcdc693752bc330d87462cb822d86c8d4e3c8a0363c1af02bfbac11c85c406e400baec7ae75eb14483190fd7344f9e3d8fd6edae6c881d634cfa0f13999fb61ce2354a000ba2623bfa39ba18a9ebaae4b8cb3f38f0f351333ba92833919d1d404f76cedc90e924b4ea353659a6ea63bf30f', 'brotli', '\x5b3f5e326ca63a07028f31807f89df05447d6edf9ff36fda8d4a6632ca2a0129', 1, 250, '2026-12-25 17:00:05.795+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 38, 48, '/@agent:guest/@call:round 4/@send:answer', '688be8f1b98ef16071fe84abf3783ea7', '\x1bf90800c44c5d55ed8ed21ee1371576ecf16dc2d299fed9a4b5fc6fab57b80ae50f32290265b2f7682b140959a100a196655e74882f9758181ae4acdb777f259bdc3cc9a7c541b1557999c98a10d76ea4c25d6142fd16763045d110ffe3e5599fb5aa70eb62c6faf5abc796f0257656d2822add40ec58822991926e388d69be0f1c0d2f307259f98998ce3022333d64eaf4a1d8e42ab1cb114db10f62d8b1b0ceff46367f57111a169e878d14cd7aaecbe8cadba481d9b70c00196deb5873af077f2a85ddf7d3b845eb01dc0655bb9f92f97874a9b67329d35dbe2f23fcaa1a799c99baf417254e28aa5ce67ccfdccada40aae2393162004ef661952056500767b5d48f3f22994124d27256bd386cb8c41a86adca901b1a88469c60c81f405bb7b8cb0b668e117baad610c5e7b1b399d78703ba86f16a08d84e56a2df607b6d3183897d0fbb8e95fbe6dc887d927be29ac263727c5537b9fcdc00e615459b879c619291b3ff62281d09964cb9e044722f1a001effc9dcb459de32e73eef1d519f8b11a7fa85bd38118b1df975ca577cc3b1437945d0493cc2206fdcdc9b9471dde8e619fd18bc4d0e811845c8970e040a40a8d907f73c1cd54f2032f52e39058adfc140ecfa4f71331df83d62a5075a14740d0adf005a57453484a3e00c2d3077f12b1d35255a08137ef0c4691d40818ac8293f9d05d404f731fbd4a1835551e3687aea629802389282c561abd978b2eadd380e369dd8b2608b2132f53832a80d8f067cc83e6b043217901bd082ebb1e3d83807520c649f2d51fe3876bf9b363973a035cd33687c4ee67e98f3081528808ec9c8efe866a8a2a7aeeb16e3ec9c7c5699c9d5be1c38a672b33bfd03', 'brotli', '\x3e5640a4047e85cc8b878e2b10a606ebd5f855d6c38e9371eb1d8cede90f4dfd', 1, 93, '2026-12-25 17:00:05.912+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 40, 50, '/@agent:guest/@end/@note', '9', '\x7b226163746976697479223a7b2274797065223a22646f6e65227d2c226368616e676573223a5b5b22616e737765726564222c5b302c2234222c305d5d5d7d', 'plain', '\xa60fe990cdfcb9a70b8cf6768d2b50c9c3b92e06d21339a5bd1f1d5f1f2a243b', 1, 0, '2026-12-25 17:00:05.944+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 41, 51, '/@join:guest/@note', '5', '\x7b226163746976697479223a7b2274797065223a226a6f696e696e67222c226167656e7473223a5b226775657374225d7d2c226368616e676573223a5b5d7d', 'plain', '\xf1056be8a91c322180ee6c587a1ef37a619afadfaa293fc482f42235255e43ce', 1, 0, '2026-12-25 17:00:05.956+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 42, 52, '/phase:publish', '7eae01fb37c99905bf416ff2245c5d6b', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 179, '2026-12-25 17:00:06.172+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 43, 54, '/@approval:publish', 'b3d68c3c8c791afd490abbcba8124faf', '\x7b227175657374696f6e223a225075626c6973682074686520696e746572766965773f222c2264657461696c73223a22227d', 'plain', '\xf9eed27553cf1d06dbdb6db30549815233a1eb71242e7b69c53e152de07c54ae', 1, 0, '2026-12-25 17:00:06.241+00'),
	('01a2ae25-24a6-750c-99ff-2e0420cc877f', 1, 44, 55, '/@approval:publish/@note', '6', '\x7b226163746976697479223a7b2274797065223a2261736b696e67222c227175657374696f6e223a225075626c6973682074686520696e746572766965773f227d2c226368616e676573223a5b5d7d', 'plain', '\x5420d275e6971ff038662c0b72f72a7f5670dea7f1c0a1f829acd358e31db32c', 1, 0, '2026-12-25 17:00:06.305+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 1, 4, '/phase:talk', '53c59b1de2d78ede88fc0c4dbb8b44a1', '\x', 'plain', '\xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 1, 149, '2026-12-25 17:00:14.498+00');
INSERT INTO public.step VALUES
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 2, 6, '/@sleep:settle in/@deadline', '3368f930b45d868f1b737b019a2df040', '\x31373938323138303134353234', 'plain', '\x49d50fc1d6bd2c80cc4532a85ef757a7b74aecc22d821175a892af9024924c3d', 1, 8, '2026-12-25 17:00:14.534+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 3, 7, '/@agent:guest', '1571595dd1a9560a4a21e1a656c7a0eb', '\x7b226b696e64223a226775657374222c22706172656e74223a22776f726b666c6f77227d', 'plain', '\x909d54339e6f4d07cf18115b9fa9856adbb1c6a5a9a7aa12048ade60c327750f', 1, 0, '2026-12-25 17:00:14.549+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 4, 8, '/@send:question 1', '6a46fa607df05bcf5dc1a53b380c302a', '\x7b22746f223a5b226775657374225d2c22626f6479223a225175657374696f6e2031206f6e206d69642d666c69676874222c22706f736974696f6e223a387d', 'plain', '\x7629c4ea01ba43d5996962eb217d9aff2db6251e93cd0a439314133084087275', 1, 44, '2026-12-25 17:00:14.642+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 5, 9, '/@agent:guest/@call:round 1/@receive:question/@deadline', 'adfa11251782a672355b5b90a75c5f63', '\x34373938323138303134353735', 'plain', '\x56e68c030d7741591a76707f44ca8ad00a3bccec5cc216d94662553f99c42ba1', 1, 8, '2026-12-25 17:00:14.671+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 6, 10, '/@receive:answer 1/@note', '1', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a226775657374227d2c226368616e676573223a5b5d7d', 'plain', '\x36c63f4c9fe8d1cb33f38b20a0a2c305ce69ec870b6a2f36eca3c054f669f8eb', 1, 0, '2026-12-25 17:00:14.7+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 7, 11, '/@agent:guest/@call:round 1/@receive:question/@note', '1', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c22756e74696c223a343739383231383031343537357d2c226368616e676573223a5b5b22616e737765726564222c5b302c2230222c305d5d5d7d', 'plain', '\xbfe5ac43cba39b53fe27e7bb09e6a7659c07398b15f740d40d0eded9515295c9', 1, 0, '2026-12-25 17:00:14.709+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 8, 12, '/@agent:guest/@call:round 1/@receive:question', 'adfa11251782a672355b5b90a75c5f63', '\x7b226d657373616765223a223332626433636430386631656561653233313565663439346330396165383138227d', 'plain', '\x143db45a62118600c59477070d4a2912647a61b53aedb93cdfdf4573d22546aa', 1, 0, '2026-12-25 17:00:14.732+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 9, 13, '/@agent:guest/@call:round 1/answer/@note', '2', '\x7b226163746976697479223a7b2274797065223a22776f726b696e67222c2273746570223a22616e73776572227d2c226368616e676573223a5b5d7d', 'plain', '\x71ce954848504a99dac11af6dc05b3e8c18af94736461d167073c3acd0b7feda', 1, 0, '2026-12-25 17:00:14.737+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 10, 15, '/@agent:guest/@call:round 1/answer', 'ee4b0da97a28431fe7f599629b861405', '\x1bfb0800c4bee9beaadd21ed8733692a2d95219bf8c31e776ee5b0296c84d44c72bba115c7bfc6a15abdbd0b55d5f148348350dd78dc085cd5ef711e08dad89bbfe6d727cdade970df589dfd0d4e1005fbdc5b7c9f3fcbb3741dee7c519cbc9d789a08e127c06cb1c04e7f5744216a6c251097bdd45f3fc78a651938371cc6eea31f594064027eb9c52218c23bb8e0a4edde7e6fcfb3cb1dfafe1b5722edb51f1b2727d32000dac21d47a29cbecd6da60644ea950cb53738d3b6f1bef2cf5998444b501e2f53651a59c3ed1e271dda068f8401807890c6030bec8c42f2c0b039d7e3a204610cd88a7b371106967cd91814a0e827692c67b52857706c94e011bd22b8e37c2b8ecb24ac3896d95c5cd64ab5c1e7aacebb57e25c8ec23cc206ad00ee8afd38abc7cf78fa52cef19c6b59270d12d9e30994c7daf05fc138db2b29945b8523edf734e089e82dd3ad8223c5a08fa62b12bc4d4c9a9b85dd2b28d7fc4d92562eb06184cc53c93d97a06268b9305fa962de213ca784187d15a8261adb1bda2f1576b9ec678a39f3beba52c3c47275f943b78e3fdafc43e526603488b1409b0c1a4c25a11ef78566daf533967c81df3cca9c8faaefa2987d3eb030f86dd3bf6926892c574936bc8547d1b8574ae92a96191c93005566f8711df6ee29e261b3980defdd4548946b978e0c8c45ccba5ef72f07a6eb57aa64cbac52607f0c86d7aa97b589ae5ed0a6a9fe95d66221835ba156079a337bac1651d6e8cb8d7999ea8b1abe5f3b4241a3271e9482370fff5703c83a3e5f7bbfeffda3afd407b0d57fba673107b3c79e9bb9355e742a31cde1366cbef5b4358a50edb9bd34ff', 'brotli', '\x5d01e83277fbf074c407614b8548fd76b739d7c49d88fa05d3a79a7c57032529', 1, 1067, '2026-12-25 17:00:15.838+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 11, 17, '/@agent:guest/@call:round 1/@send:answer', 'a83689632ac3130bd63b325e68c38a79', '\x1bf40800c42c9d55ed8edc86b8a9b0e31b676dd61974c9a35543a7625f489db9bfdd0fa53b12c9e07ab9f25455c723d10c42751bc296fa1d631780d15ffe8a79d95de4e3bb52b135b90de41c214eed24c221b04ff51f308557d4f96b08f8ebab5e358ab0779d61fa76ea9c11ca0fd0adb2437efddfc32bd1fbd0c5c48531b557d851c0cd01f8f208630fd0a5ecc06c0c7ea58f4650c8f770494aebbdfe5e9f87cb0dbad737ae55da5b97064e4eea4100f4897b231265f6be0d392d20bcf064980c0a67122ade0bff9c857a368b54c0cbc4d88c94707bd3cc92502169c20040dc49e3d110d81985e4816125ef8f9c12845160f3a37735a163c997e5c4003aff9c8c652e553a8fa3a7048f681ec11de79b1f7119c7258e7636f24b295d1d7ca1b7bc76469ced51a823d2a056c47d4d3fce6af1339e7f290b3ce75ecaa481902d9e83f2d402fe6b24ce7a492ae55af290fd81003c31bd2a5d4b3a720cfe78b922c3ebc4a4b9d2b19d05e59abf39d1ca129b4ec83cb5dc72092a862917ea953a663384679d10a3178344686c91a8bff4b0cbaa9d4be6e0637d498b3396abd10fed3bfea8f377959b03e383280bb4c9a0c108099fe3b6d0d4bb764e93af70558e52f35ef74d144d9f4fec18bbaaf2bf7ae6842ceb440d9bc2bd68cc2bad34154b05fb2c4095297e5ca9bd073af3b0e14c87b7eee248948d912303a311b3aed7f29703d3f52bef6455d653607f0c864bd5bbb589e65ed0a6e9feb5d662618359a1563b9a337bac2fa2acd197ade632dd776ed87e6d08058d9e78500a3679f8bf3e805bc7e76bebf7ad7fb495cf03a4d599d15565208ddf26b04b65375dff03', 'brotli', '\x349e2527a70fd9aa7014d449201ee2d0ea40784e77e7259ff57bed556111abd5', 1, 78, '2026-12-25 17:00:15.955+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 12, 18, '/@receive:answer 1', '06d4c896f17da4193a2aefbe47608339', '\x7b226d657373616765223a223033353334343831376463383432343435333365666439616535643032306533227d', 'plain', '\xc1766536ec1f7b2f25d39eb17ca88514ed79415e35ee9febca5207b6131497d8', 1, 0, '2026-12-25 17:00:16.032+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 13, 19, '/@agent:guest/@call:round 2/@receive:question/@deadline', 'adfa11251782a672355b5b90a75c5f63', '\x34373938323138303136303636', 'plain', '\xb69d78e92f349f8d6ea09641227cedfe18829ac1bfe86d5f0a0d4c45ff91b56b', 1, 20, '2026-12-25 17:00:16.082+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 14, 20, '/@send:question 2', '87d902dc1c598e61bf02380fb12f0c52', '\x7b22746f223a5b226775657374225d2c22626f6479223a225175657374696f6e2032206f6e206d69642d666c69676874222c22706f736974696f6e223a32307d', 'plain', '\x9a33b2b9fc51717b1fde68310582b1081ffaf005bbc4468c91d608d8a6350953', 1, 85, '2026-12-25 17:00:16.199+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 15, 21, '/@agent:guest/@call:round 2/@receive:question/@note', '3', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c22756e74696c223a343739383231383031363036367d2c226368616e676573223a5b5b22616e737765726564222c5b302c2231222c305d5d5d7d', 'plain', '\x5d70cf536dc66cbb73f6e18a4a7fe0e65e050e891db3073d00bea5054ed7da6c', 1, 0, '2026-12-25 17:00:16.242+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 16, 22, '/@receive:answer 2/@note', '2', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a226775657374227d2c226368616e676573223a5b5d7d', 'plain', '\x36c63f4c9fe8d1cb33f38b20a0a2c305ce69ec870b6a2f36eca3c054f669f8eb', 1, 0, '2026-12-25 17:00:16.299+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 17, 23, '/@agent:guest/@call:round 2/@receive:question', 'adfa11251782a672355b5b90a75c5f63', '\x7b226d657373616765223a226433306231303162333638626561353364333035326237343963646363383466227d', 'plain', '\xf3e3b9480c88828eda11f87332abf1f9f65352b2c6d7253e738946136a496b7a', 1, 0, '2026-12-25 17:00:16.306+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 18, 24, '/@agent:guest/@call:round 2/answer/@note', '4', '\x7b226163746976697479223a7b2274797065223a22776f726b696e67222c2273746570223a22616e73776572227d2c226368616e676573223a5b5d7d', 'plain', '\x71ce954848504a99dac11af6dc05b3e8c18af94736461d167073c3acd0b7feda', 1, 0, '2026-12-25 17:00:16.317+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 19, 26, '/@agent:guest/@call:round 2/answer', '86292eb231dc007fe874d19a912a30f1', '\x1b190900c454d5a6f520af697d99ea982f827c76a7028afaef7e35f6fb8668a2120b35deeebec5258ae9bd5bc4128dc69022434ac0a7af4c05d42585ad22fef6f99dc34281a95ff7e7abeee40a5c3213d97f60852818db729adfef0f794851e0ecd5b0bc2fdf1b22d141a4b34d8552972309518840bba337c22e83486819639b5e263139438065e1278a6813abb9610f1dc19bdce8cd546cf85bae9df2032cdb77e6eb5143b52ff0e94eeb26d1ab5919ddab25fa3a85418935c52f6ef562ab8ee143a466c920a26c7742d636e684576354767b5a684ab181c4ffd05643acc6ac41856f3d293f3f19930998da6c4f8c86d13a29e4ada91042db27d40c920b38081a803db909fdcbd6d71c4b794722f6b1461ae881064c841728305d74f3b72b1c023b09a2d5e0874186ad2f3f3e070c7aaba8a9aac2c18274a173109e2fba5309dd1b8433578de0abb2bda55d4c527e8dd99ac10c188ad403805c42480dac1152e0c5bab114ac1719cc08415d848019076792d197df08b30bad99dc015111c7237fbb72f1f8e52d8328d3f2e5761cccd09a125a9298b2158a7e7614c259c2d990914c060b5060907a1879098574efc4166e4a664b2c454309ab69262ac103461a04e57610491a406f32f70d03c185a65900814e61132073b203181ecff8c4f3c356671f4573a07bef56480f7f8385e42c7b0fd159bec385340a0219981f55c095677a5c86903eaaa4fb2023396649002899f9c1c94426207cf834620a60672b0612387919063a84d57d1cc1d77fc01c61146c06954ad75c3946a8e2878e2ca4e75e120de75326a1e022e94038cce44412a6f1b8391a9c067500ffe343dcc48db1e4e04ece8b351a9f6d3885c1e792d3144568d3cd74e7fe01', 'brotli', '\x76697bb876e3db56f4c286d93e0dcefac0c017af71d8eebc6502bc54a291b264', 1, 610, '2026-12-25 17:00:16.956+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 20, 27, '/@agent:guest/@call:round 2/@send:answer', '0f756107f521859cdf2aba62e8788160', '\x1b120900c4345d55edc8690ff0a9a9b0e3556e12b64f5eef3ffbd5d8ef1ba2894a2cd478bbfb169728a6f76e114b341a438a7f80b294398649e3400b7ae9b4279382189afe4a98dc3cc9a7f9a8d89abc2ce48c10376ea4c25d6146fd1fec608ab93f2d136efeaccf5a55b84d1ed8de571f3b22f361e4b74b8753a81319a644a0fd3905e19f6164b88ab9cfef9b985e21c0aaf2135575a889d0b0878ee1ac377a33591b7e0eb673694294f8127d7d1e28ff0d3eee69dd347bb72aa377b7c2d4a630acb166f805b25e6cd5097caad42c194494ed415dbcb792f1f68ccafec8a8bb526c42f17fb8d510eb56bc56e1d748eacf5fc11c02a6bedb2ba551f4520af9682984e0f70d3d83640b0e8206604ff642ffb2f535c752de918803ec91067aa00113f2050a4c17ddfcfc8523602741b45ea7699261e72bcde70983fec63c555578b2305ee81c84e78bee5442ef01e1cc6663f8ee6c1f791793943fad4433980143917a00904b08a9a335420abcdc769182f522831921a88b1030e3e0420ea6d337c2ec426b26774054c4f391bf5db978fcf296419469f9f6380ee6184d092d494cd90a453f3b0ae12ce16cc8482683052830483d8cbc84427a2fc4166e4a664b2c454309ab69262ac113461a04e57610491a406f7220300c04179a6601043a854d80ccc90e60f87cc6279e1fb63afb289a03bd976e85f4f00f5848ceb2f7109de53b5c48a3209081f951055c79a6c76508e9a34a7aaf6424c72c090025333f3999c804840f1f464c01ec6cc54002272fc34087b0ba8f23f8fa4f98238c82cda052e99a2bc70855fcd2350be9c59844c3f1944928b8483a100e33399084693c6f8e0687411dc0a79f551672b6bf134ea8dcec2eff01', 'brotli', '\x43267e09140f5656c61fef8ff139d698b0407030da8852c18552edc5ded1d0ed', 1, 81, '2026-12-25 17:00:17.076+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 21, 28, '/@receive:answer 2', '06d4c896f17da4193a2aefbe47608339', '\x7b226d657373616765223a226664376161666262313332363035643434353939616539323730663534366638227d', 'plain', '\x9700775d259ef078b312b12d2cfa194e32f4ff3173d0951bf7de9c691904eacd', 1, 0, '2026-12-25 17:00:17.114+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 22, 29, '/@agent:guest/@call:round 3/@receive:question/@deadline', 'adfa11251782a672355b5b90a75c5f63', '\x34373938323138303137313137', 'plain', '\xd88173ef4eb8acead8a5257a2c23dc68084820ee188b0829994671b6b28d91f7', 1, 5, '2026-12-25 17:00:17.138+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 23, 30, '/@send:question 3', '5246a683e2029267c575be41409d4249', '\x7b22746f223a5b226775657374225d2c22626f6479223a225175657374696f6e2033206f6e206d69642d666c69676874222c22706f736974696f6e223a33307d', 'plain', '\x9f389c8214681a689b70ad84b295c4564852d51f36d72737939c3086c7b28f87', 1, 79, '2026-12-25 17:00:17.223+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 24, 31, '/@agent:guest/@call:round 3/@receive:question/@note', '5', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c22756e74696c223a343739383231383031373131377d2c226368616e676573223a5b5b22616e737765726564222c5b302c2232222c305d5d5d7d', 'plain', '\xbde4f71e9db44183550e47623679d2b4f2221c02cfca59b71c1ce4a254b8b163', 1, 0, '2026-12-25 17:00:17.244+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 25, 32, '/@receive:answer 3/@note', '3', '\x7b226163746976697479223a7b2274797065223a22726563656976696e67222c2266726f6d223a226775657374227d2c226368616e676573223a5b5d7d', 'plain', '\x36c63f4c9fe8d1cb33f38b20a0a2c305ce69ec870b6a2f36eca3c054f669f8eb', 1, 0, '2026-12-25 17:00:17.254+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 26, 33, '/@agent:guest/@call:round 3/@receive:question', 'adfa11251782a672355b5b90a75c5f63', '\x7b226d657373616765223a223431393836666361376235373937633238626362363661326563393666353363227d', 'plain', '\x1a34df0660dd44e80bf54fff53aaa050b06b9269ef4ebb0224e34b5e43482db5', 1, 0, '2026-12-25 17:00:17.258+00'),
	('01a2ae25-596a-765a-9985-48b9c9ce37f1', 1, 27, 34, '/@agent:guest/@call:round 3/answer/@note', '6', '\x7b226163746976697479223a7b2274797065223a22776f726b696e67222c2273746570223a22616e73776572227d2c226368616e676573223a5b5d7d', 'plain', '\x71ce954848504a99dac11af6dc05b3e8c18af94736461d167073c3acd0b7feda', 1, 0, '2026-12-25 17:00:17.264+00');


INSERT INTO public.team_settings VALUES
	(1, NULL, 0, NULL, NULL);


INSERT INTO public.worker VALUES
	('68517ccd-1db4-4f85-99ad-c7749c439630', 'the worker on studio (process 21488)', '{course}', '{demo,anthropic}', '2026-12-25 16:59:31.004+00', '2026-12-25 16:59:42.627+00', '2026-12-25 16:59:38.627+00');


INSERT INTO public.workspace VALUES
	('01a2ae23-06b4-75f9-ad99-facd3033d7c1', 'new', 'course', 'Bread at home', 3, 0, 0, '2026-12-25 16:57:40.796+00', NULL),
	('01a2ae24-a3b1-777f-bcf1-4ed91a8a4af4', 'running', 'course', 'Bread at home', 25, 1, 15, '2026-12-25 16:59:26.515+00', NULL),
	('01a2ae23-9334-762c-89d4-0836082425fd', 'restored', 'course', 'Bread at home', 32, 3, 22, '2026-12-25 16:58:16.76+00', NULL),
	('01a2ae24-ddd1-75e5-9d91-142507fbf88d', 'queued', 'course', 'Bread at home', 6, 0, 0, '2026-12-25 16:59:41.4+00', NULL),
	('01a2ae24-121e-72cd-85fb-5d3cc076e598', 'superseded', 'course', 'Bread at home', 48, 4, 36, '2026-12-25 16:58:49.271+00', NULL),
	('01a2ae25-237a-74ac-ad43-33613bd3cba6', 'unanswered', 'workflow', 'unanswered', 56, 2, 16, '2026-12-25 16:59:59.235+00', NULL),
	('01a2ae24-ef08-769a-9a14-1b96d6c877df', 'in-review', 'course', 'Bread at home', 66, 1, 16, '2026-12-25 16:59:45.802+00', NULL),
	('01a2ae23-d2b2-723d-b6be-df7fd1cd72b5', 'failed', 'course', 'Bread at home', 25, 2, 17, '2026-12-25 16:58:33.02+00', NULL),
	('01a2ae23-220e-7038-98df-25d0d42ee19f', 'completed', 'course', 'Bread at home', 43, 2, 25, '2026-12-25 16:57:47.822+00', NULL),
	('01a2ae24-68cf-77d9-950d-3773c8039a6a', 'paused', 'course', 'Bread at home', 27, 2, 17, '2026-12-25 16:59:11.449+00', NULL),
	('01a2ae23-5f2d-77b9-b436-46084c580bc1', 'over-budget', 'course', 'Bread at home', 19, 2, 15, '2026-12-25 16:58:03.439+00', NULL),
	('01a2ae23-788e-72a8-838f-c7e69c6c2299', 'unapproved', 'course', 'Bread at home', 18, 2, 13, '2026-12-25 16:58:09.946+00', NULL),
	('01a2ae24-8b23-74fc-97eb-caceb4d0f96a', 'interrupted', 'course', 'Bread at home', 25, 1, 15, '2026-12-25 16:59:20.234+00', NULL),
	('01a2ae25-586a-7308-b40f-c9062c2d4bd3', 'mid-flight', 'workflow', 'mid-flight', 36, 1, 9, '2026-12-25 17:00:12.798+00', NULL),
	('01a2ae23-eed6-77be-9a97-7413fbc0b11f', 'cancelled', 'course', 'Bread at home', 27, 2, 19, '2026-12-25 16:58:40.217+00', NULL);


SELECT pg_catalog.setval('graphile_worker.job_queues_id_seq', 1, false);


SELECT pg_catalog.setval('graphile_worker.jobs_id_seq1', 4, true);


SELECT pg_catalog.setval('graphile_worker.tasks_id_seq', 8, true);


SELECT pg_catalog.setval('public.audit_entry_id_seq', 31, true);


SELECT pg_catalog.setval('public.webhook_delivery_id_seq', 1, false);


ALTER TABLE ONLY graphile_worker._private_job_queues
    ADD CONSTRAINT job_queues_pkey1 PRIMARY KEY (id);


ALTER TABLE ONLY graphile_worker._private_job_queues
    ADD CONSTRAINT job_queues_queue_name_key UNIQUE (queue_name);


ALTER TABLE ONLY graphile_worker._private_jobs
    ADD CONSTRAINT jobs_key_key1 UNIQUE (key);


ALTER TABLE ONLY graphile_worker._private_jobs
    ADD CONSTRAINT jobs_pkey1 PRIMARY KEY (id);


ALTER TABLE ONLY graphile_worker._private_known_crontabs
    ADD CONSTRAINT known_crontabs_pkey PRIMARY KEY (identifier);


ALTER TABLE ONLY graphile_worker.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY graphile_worker._private_tasks
    ADD CONSTRAINT tasks_identifier_key UNIQUE (identifier);


ALTER TABLE ONLY graphile_worker._private_tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.access_link
    ADD CONSTRAINT access_link_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.api_token
    ADD CONSTRAINT api_token_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.approval
    ADD CONSTRAINT approval_pkey PRIMARY KEY (workspace_id, "position");


ALTER TABLE ONLY public.attempt
    ADD CONSTRAINT attempt_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.attempt_prompt
    ADD CONSTRAINT attempt_prompt_pkey PRIMARY KEY (attempt_id);


ALTER TABLE ONLY public.audit_entry
    ADD CONSTRAINT audit_entry_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.checkpoint
    ADD CONSTRAINT checkpoint_pkey PRIMARY KEY (workspace_id, number);


ALTER TABLE ONLY public.cookie_secret
    ADD CONSTRAINT cookie_secret_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.cooldown
    ADD CONSTRAINT cooldown_pkey PRIMARY KEY (service);


ALTER TABLE ONLY public.course_summary
    ADD CONSTRAINT course_summary_pkey PRIMARY KEY (workspace_id, real_model);


ALTER TABLE ONLY public.document
    ADD CONSTRAINT document_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.draft_piece
    ADD CONSTRAINT draft_piece_pkey PRIMARY KEY (attempt_id, number);


ALTER TABLE ONLY public.event
    ADD CONSTRAINT event_pkey PRIMARY KEY (workspace_id, "position");


ALTER TABLE ONLY public.expense
    ADD CONSTRAINT expense_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.lease
    ADD CONSTRAINT lease_pkey PRIMARY KEY (run_id);


ALTER TABLE ONLY public.linked_file
    ADD CONSTRAINT linked_file_pkey PRIMARY KEY (folder_id, document_id);


ALTER TABLE ONLY public.linked_folder
    ADD CONSTRAINT linked_folder_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.password_tries
    ADD CONSTRAINT password_tries_pkey PRIMARY KEY (key);


ALTER TABLE ONLY public.person
    ADD CONSTRAINT person_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.revision
    ADD CONSTRAINT revision_pkey PRIMARY KEY (document_id, "position");


ALTER TABLE ONLY public.run
    ADD CONSTRAINT run_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.step
    ADD CONSTRAINT step_pkey PRIMARY KEY (run_id, epoch, ordinal);


ALTER TABLE ONLY public.team_settings
    ADD CONSTRAINT team_settings_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.webhook_delivery
    ADD CONSTRAINT webhook_delivery_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.webhook_endpoint
    ADD CONSTRAINT webhook_endpoint_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.webhook_try
    ADD CONSTRAINT webhook_try_pkey PRIMARY KEY (delivery_id, number);


ALTER TABLE ONLY public.worker
    ADD CONSTRAINT worker_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.workspace
    ADD CONSTRAINT workspace_pkey PRIMARY KEY (id);


CREATE INDEX jobs_main_index ON graphile_worker._private_jobs USING btree (priority, run_at) INCLUDE (id, task_id, job_queue_id) WHERE (is_available = true);


CREATE INDEX jobs_no_queue_index ON graphile_worker._private_jobs USING btree (priority, run_at) INCLUDE (id, task_id) WHERE ((is_available = true) AND (job_queue_id IS NULL));


CREATE UNIQUE INDEX access_link_email_key ON public.access_link USING btree (email);


CREATE INDEX access_link_issuer_id_idx ON public.access_link USING btree (issuer_id);


CREATE UNIQUE INDEX access_link_sha256_key ON public.access_link USING btree (sha256);


CREATE UNIQUE INDEX account_person_id_key ON public.account USING btree (person_id);


CREATE UNIQUE INDEX api_token_person_id_name_key ON public.api_token USING btree (person_id, name);


CREATE UNIQUE INDEX api_token_sha256_key ON public.api_token USING btree (sha256);


CREATE INDEX attempt_run_id_position_idx ON public.attempt USING btree (run_id, "position");


CREATE INDEX attempt_started_at_idx ON public.attempt USING btree (started_at);


CREATE INDEX audit_entry_action_id_idx ON public.audit_entry USING btree (action, id);


CREATE INDEX audit_entry_subject_id_idx ON public.audit_entry USING btree (subject, id);


CREATE INDEX document_workspace_id_idx ON public.document USING btree (workspace_id);


CREATE INDEX expense_spent_at_idx ON public.expense USING btree (spent_at);


CREATE INDEX linked_file_document_id_idx ON public.linked_file USING btree (document_id);


CREATE UNIQUE INDEX linked_folder_host_path_key ON public.linked_folder USING btree (host, path);


CREATE INDEX linked_folder_workspace_id_idx ON public.linked_folder USING btree (workspace_id);


CREATE UNIQUE INDEX person_email_key ON public.person USING btree (email);


CREATE UNIQUE INDEX run_one_unfinished_per_workspace ON public.run USING btree (workspace_id) WHERE (status <> ALL (ARRAY['completed'::public.run_status, 'superseded'::public.run_status]));


CREATE INDEX run_status_idx ON public.run USING btree (status);


CREATE UNIQUE INDEX run_workspace_id_position_key ON public.run USING btree (workspace_id, "position");


CREATE INDEX session_person_id_idx ON public.session USING btree (person_id);


CREATE UNIQUE INDEX session_token_key ON public.session USING btree (token);


CREATE INDEX step_with_output ON public.step USING btree (run_id) WHERE (output IS NOT NULL);


CREATE INDEX webhook_delivery_created_at_idx ON public.webhook_delivery USING btree (created_at);


CREATE INDEX webhook_delivery_endpoint_id_id_idx ON public.webhook_delivery USING btree (endpoint_id, id);


CREATE UNIQUE INDEX webhook_delivery_message_id_key ON public.webhook_delivery USING btree (message_id);


CREATE INDEX webhook_delivery_status_due_at_idx ON public.webhook_delivery USING btree (status, due_at);


CREATE UNIQUE INDEX workspace_slug_key ON public.workspace USING btree (slug);


CREATE TRIGGER approval_is_append_only BEFORE UPDATE ON public.approval FOR EACH ROW EXECUTE FUNCTION public.refuse_update();


CREATE TRIGGER attempt_hints AFTER INSERT OR UPDATE OF outcome ON public.attempt FOR EACH STATEMENT EXECUTE FUNCTION public.hint_change();


CREATE TRIGGER audit_entry_is_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_entry FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER draft_piece_is_append_only BEFORE UPDATE ON public.draft_piece FOR EACH ROW EXECUTE FUNCTION public.refuse_update();


CREATE TRIGGER event_hints AFTER INSERT ON public.event FOR EACH STATEMENT EXECUTE FUNCTION public.hint_change();


CREATE TRIGGER event_is_append_only BEFORE UPDATE ON public.event FOR EACH ROW EXECUTE FUNCTION public.refuse_update();


CREATE TRIGGER revision_hints AFTER INSERT ON public.revision FOR EACH STATEMENT EXECUTE FUNCTION public.hint_change();


CREATE TRIGGER revision_is_append_only BEFORE UPDATE ON public.revision FOR EACH ROW EXECUTE FUNCTION public.refuse_update();


CREATE TRIGGER step_is_append_only BEFORE UPDATE ON public.step FOR EACH ROW WHEN (((new.output IS NOT NULL) OR ((to_jsonb(new.*) - 'output'::text) <> (to_jsonb(old.*) - 'output'::text)))) EXECUTE FUNCTION public.refuse_update();


ALTER TABLE ONLY public.access_link
    ADD CONSTRAINT access_link_issuer_id_fkey FOREIGN KEY (issuer_id) REFERENCES public.person(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.person(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.api_token
    ADD CONSTRAINT api_token_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.person(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.approval
    ADD CONSTRAINT approval_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspace(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.attempt_prompt
    ADD CONSTRAINT attempt_prompt_attempt_id_fkey FOREIGN KEY (attempt_id) REFERENCES public.attempt(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.attempt
    ADD CONSTRAINT attempt_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.run(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.checkpoint
    ADD CONSTRAINT checkpoint_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspace(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.course_summary
    ADD CONSTRAINT course_summary_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspace(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.document
    ADD CONSTRAINT document_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspace(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.draft_piece
    ADD CONSTRAINT draft_piece_attempt_id_fkey FOREIGN KEY (attempt_id) REFERENCES public.attempt(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.event
    ADD CONSTRAINT event_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspace(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.lease
    ADD CONSTRAINT lease_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.run(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.linked_file
    ADD CONSTRAINT linked_file_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.document(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.linked_file
    ADD CONSTRAINT linked_file_folder_id_fkey FOREIGN KEY (folder_id) REFERENCES public.linked_folder(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.linked_folder
    ADD CONSTRAINT linked_folder_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspace(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.revision
    ADD CONSTRAINT revision_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.document(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.run
    ADD CONSTRAINT run_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspace(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.person(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.step
    ADD CONSTRAINT step_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.run(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.webhook_delivery
    ADD CONSTRAINT webhook_delivery_endpoint_id_fkey FOREIGN KEY (endpoint_id) REFERENCES public.webhook_endpoint(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.webhook_try
    ADD CONSTRAINT webhook_try_delivery_id_fkey FOREIGN KEY (delivery_id) REFERENCES public.webhook_delivery(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE graphile_worker._private_job_queues ENABLE ROW LEVEL SECURITY;

ALTER TABLE graphile_worker._private_jobs ENABLE ROW LEVEL SECURITY;

ALTER TABLE graphile_worker._private_known_crontabs ENABLE ROW LEVEL SECURITY;

ALTER TABLE graphile_worker._private_tasks ENABLE ROW LEVEL SECURITY;

