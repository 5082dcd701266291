import { startBillingOffice } from './billing.ts';

/**
 * Three materials and two dumps. The landfill asks $45.00 a ton and at least $25.00, but $60.00
 * a ton for roofing and $120.00 a load for concrete. The quarry takes only concrete, at $10.00 a ton.
 */
export async function addMaterials(admin) {
  const addMaterial = (name) => admin.ok.post('/api/materials', { name });
  const addDump = (name, rates) => admin.ok.post('/api/dump-sites', { name, address: `1 ${name} Rd`, ...rates });
  return {
    concrete: await addMaterial('Concrete'),
    roofing: await addMaterial('Roofing'),
    dirt: await addMaterial('Dirt'),
    landfill: await addDump('County Landfill', {
      costPerTon: 45,
      minimumFee: 25,
      materialRates: [
        { material: 'Concrete', costPerLoad: 120 },
        { material: 'Roofing', costPerTon: 60 },
      ],
    }),
    quarry: await addDump('Sample Quarry', { materialRates: [{ material: 'Concrete', costPerTon: 10 }] }),
  };
}

export async function startMaterialsOffice() {
  const office = await startBillingOffice();
  const { admin, clerk } = office;
  const records = await addMaterials(admin);

  return Object.assign(office, records, {
    show: (job) => admin.ok.get(`/api/jobs/${job.id}`),
    edit: (job, changes) => admin.ok.put(`/api/jobs/${job.id}`, changes),
    reclassify: (job, material, useItsTerms = false) =>
      clerk.ok.put(`/api/jobs/${job.id}/load`, { material, useItsTerms }),
    /** A box that is delivered for a material. Its pickup names none, and takes 3 tons to the landfill. */
    async haul(material, fields = {}) {
      const dropOff = await office.done('drop-off', '2027-03-08', { material });
      const load = { weight: 3, dumpSiteId: records.landfill.id, ...fields };
      return { dropOff, pickup: await office.done('pickup', '2027-03-11', load) };
    },
  });
}
