import fc from 'fast-check'

// One fixed seed keeps property tests repeatable. SEED=N tries another.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) })
