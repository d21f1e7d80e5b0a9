import fc from 'fast-check';

// A fixed seed keeps CI repeatable; set V_SEED to explore.
fc.configureGlobal({ seed: Number(process.env.V_SEED ?? 2077) });
